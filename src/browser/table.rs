//! The instance that holds a page's table.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::archive;
use super::opening::PageSubject;
use super::platform::{PagePlatform, PageTutor};
use super::wire::WireNews;
use crate::play::referee::{Job, News};
use crate::sandbox::Source;
use crate::screens::nearby::Nearby;
use crate::screens::platform::Line;
use crate::screens::{Host, PageInput, Setup, Table, TablePage};
use crate::study::{Keeper, Storage};
use crate::text::Invalid;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableRequest {
    /// A file has this text now.
    Changed(String, String),
    /// The student has paused, so the script comes into force.
    Saved,
    News(String),
    Input(PageInput),
    /// So many seconds have gone by.
    Wait(f32),
    /// For all the files of the workspace.
    Export,
    /// The entries of a zip. The answer is those to unpack.
    Listed(Option<Vec<(String, u64)>>),
    Unpacked(Vec<(String, Vec<u8>)>),
    /// A file's name, and its bytes.
    Script(String, Vec<u8>),
}

pub struct TableSide {
    page: TablePage,
    referee: Nearby,
    /// The one that is being checked.
    saved: Option<Source>,
}

impl TableSide {
    pub fn new(subject: &PageSubject) -> Result<Self, Invalid> {
        let platform =
            Rc::new(PagePlatform { files: subject.files.clone(), tests: subject.tests(), referee: OnceCell::new() });
        let host = Host::new(platform.clone());
        let table = match subject.study.clone() {
            Some(mut study) => {
                study.go_to(study.index)?;
                Table::for_lesson(Box::new(PageTutor { study, seed: subject.seed.into() }), host)
            }
            None => {
                subject.files.add_script(&subject.game, &subject.game.own_starter().unwrap_or_default())?;
                let setup = Setup::new(subject.game.clone(), None, Some(subject.seed));
                Table::new(Setup { script: Some(subject.script()), ..setup }, host)
            }
        };
        let referee = platform.referee.get().expect("a table starts its referee").clone();
        Ok(Self { page: TablePage::new(table), referee, saved: None })
    }

    /// The answer has the page as it is now, and the files that the page is to store.
    pub fn obey(&mut self, request: TableRequest, subject: &PageSubject) -> Result<Value, Invalid> {
        let (mut seconds, mut is_judged) = (0.0, false);
        match request {
            TableRequest::Changed(path, text) => {
                subject.files.changed(path, text);
                return Ok(Value::Null);
            }
            TableRequest::Export => return Ok(json!(subject.files.all())),
            TableRequest::Saved => {
                let source = subject.files.source(&subject.script());
                self.saved = source.clone().ok();
                self.referee.tell(News::CheckStarted);
                self.referee.send(Job::Load(source));
            }
            TableRequest::News(news) => {
                let news: WireNews = serde_json::from_str(&news).map_err(Invalid::plain)?;
                is_judged = matches!(news, WireNews::Checked { is_final: true, .. });
                self.referee.tell(news.read(&subject.game, &subject.marking)?);
            }
            TableRequest::Input(input) => self.page.handle(input),
            TableRequest::Wait(waited) => seconds = waited,
            TableRequest::Listed(entries) => {
                let wanted = archive::own_files(entries).map_err(|why| self.page.announce(Err(why)));
                return Ok(json!(wanted.ok()));
            }
            TableRequest::Unpacked(files) => self.page.announce(archive::take_in(subject, &files)),
            TableRequest::Script(name, bytes) => self.page.announce(archive::take_in_script(subject, &name, &bytes)),
        }
        let view = self.page.view(seconds);
        let report = self.page.report().filter(|_| is_judged);
        if let Some(source) = self.saved.as_ref().filter(|_| report.is_some_and(|report| report.passed())) {
            Keeper::new(&subject.files, &subject.game).passed(source);
        }
        let verdict = is_judged.then(|| json!({"report": report.map(|report| report.to_json())}));
        Ok(json!({"view": view, "verdict": verdict, "written": subject.files.take_written()}))
    }
}
