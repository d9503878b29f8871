//! The viewer in a terminal: its keys, and leaving the terminal as it was found.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::file::PgnFile;
use super::page::{Charset, FAINT, INVERSE, Page, styled};
use crate::cli::report::{BOLD, RED};
use crate::games::chess::pgn::{AUTOPLAY_SECONDS, Cursor, Picker, Step};
use crate::text::tr;

/// Set by Ctrl+C, and by a signal that would otherwise end the program with the terminal unrestored.
static IS_ENDING: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    charset: Charset,
    /// Why the last choice could not be opened.
    problem: String,
}

impl Terminal {
    pub fn enter(charset: Charset) -> io::Result<Self> {
        // It fails only if the handler is there already.
        let _ = ctrlc::set_handler(|| IS_ENDING.store(true, Relaxed));
        terminal::enable_raw_mode()?;
        let entered = Self { charset, problem: String::new() };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        Ok(entered)
    }

    fn show(&self, lines: impl Fn(usize, usize) -> Vec<String>) -> io::Result<()> {
        let (width, height) = terminal::size().ok().filter(|size| size.0 > 0).unwrap_or((80, 24));
        let mut out = anstream::stdout();
        for (row, line) in (0..height)
            .zip(lines(usize::from(width) - 1, height.into()).into_iter().chain(std::iter::repeat(String::new())))
        {
            queue!(io::stdout(), cursor::MoveTo(0, row))?;
            write!(out, "{}", self.charset.fit(&line))?;
            queue!(io::stdout(), Clear(ClearType::UntilNewLine))?;
        }
        out.flush()
    }

    /// `Null` for anything that only needs the screen drawn again, and `None` once the time is up.
    fn key(&self, patience: Option<Duration>) -> io::Result<Option<KeyCode>> {
        let start = Instant::now();
        while patience.is_none_or(|patience| start.elapsed() < patience) {
            if IS_ENDING.load(Relaxed) {
                return Ok(Some(KeyCode::Esc));
            }
            match event::poll(Duration::from_millis(100))?.then(event::read).transpose()? {
                Some(Event::Key(key))
                    if key.modifiers == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char('c' | 'd')) =>
                {
                    IS_ENDING.store(true, Relaxed)
                }
                Some(Event::Key(key)) if key.kind != KeyEventKind::Release => return Ok(Some(key.code)),
                Some(Event::Resize(..)) => return Ok(Some(KeyCode::Null)),
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn pick(&mut self, title: &str, picker: &mut Picker) -> io::Result<Option<usize>> {
        loop {
            self.show(|width, height| {
                let filter = tr!("replay-filter", filter = picker.filter, tally = picker.tally());
                let mut lines = vec![styled(BOLD, title), filter, styled(RED, &self.problem)];
                lines.extend(picker.page(height.saturating_sub(4)).map(|(index, row)| {
                    let row: String = row.chars().take(width.saturating_sub(2)).collect();
                    if picker.chosen() == Some(index) {
                        styled(INVERSE, &format!("> {row}"))
                    } else {
                        format!("  {row}")
                    }
                }));
                lines.resize(height.saturating_sub(1), String::new());
                lines.into_iter().chain([styled(FAINT, &tr!("replay-list-keys"))]).collect()
            })?;
            match self.key(None)?.unwrap_or(KeyCode::Null) {
                KeyCode::Esc => return Ok(None),
                KeyCode::Enter if picker.chosen().is_some() => return Ok(picker.chosen()),
                KeyCode::Up => picker.step(-1),
                KeyCode::Down => picker.step(1),
                KeyCode::PageUp => picker.step(-20),
                KeyCode::PageDown => picker.step(20),
                KeyCode::Home => picker.step(isize::MIN),
                KeyCode::End => picker.step(isize::MAX),
                KeyCode::Backspace => picker.edit(|filter| _ = filter.pop()),
                KeyCode::Char(typed) if !typed.is_control() => picker.edit(|filter| filter.push(typed)),
                _ => {}
            }
            self.problem.clear();
        }
    }

    /// Goes between the list of games and the one chosen, until the user quits.
    pub fn browse(&mut self, file: &PgnFile, mut games: Picker, mut open: Option<Cursor>) -> io::Result<()> {
        loop {
            if let Some(cursor) = open.take()
                && (!self.view(cursor)? || games.len() == 1)
            {
                return Ok(());
            }
            let Some(index) = self.pick(&tr!("replay-choose-game", file = file.name()), &mut games)? else {
                return Ok(());
            };
            open = file.open(index).map_err(|why| self.problem = why.to_string()).ok();
        }
    }

    /// Returns whether the user wants the list again.
    fn view(&mut self, mut cursor: Cursor) -> io::Result<bool> {
        let (mut is_flipped, mut is_playing, mut scrolled) = (false, false, 0usize);
        loop {
            let page = Page { cursor: &cursor, charset: self.charset, is_flipped, is_playing, scrolled };
            self.show(|width, height| page.lines(width, height))?;
            let key = self.key(is_playing.then(|| Duration::from_secs_f32(AUTOPLAY_SECONDS)))?;
            let step = match key.map(|key| key.as_char().map_or(key, |typed| KeyCode::Char(typed.to_ascii_lowercase())))
            {
                None | Some(KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ' | 'n')) => Step::Forward,
                Some(KeyCode::Left | KeyCode::Backspace | KeyCode::Char('b' | 'p')) => Step::Back,
                Some(KeyCode::Home | KeyCode::Char('s' | 'r')) => Step::Start,
                Some(KeyCode::End | KeyCode::Char('e')) => Step::End,
                Some(KeyCode::Down | KeyCode::Char('v')) => Step::Enter,
                Some(KeyCode::Up | KeyCode::Char('x')) => Step::Leave,
                Some(KeyCode::Char('q')) => return Ok(false),
                Some(KeyCode::Esc) => return Ok(true),
                Some(other) => {
                    is_flipped ^= other == KeyCode::Char('f');
                    is_playing ^= other == KeyCode::Char('a');
                    scrolled = if other == KeyCode::PageDown { scrolled + 4 } else { 0 };
                    continue;
                }
            };
            let restarts = matches!(key, Some(KeyCode::Char('r' | 'R')));
            (is_playing, scrolled) = ((cursor.go(step) && key.is_none()) || restarts, 0);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
