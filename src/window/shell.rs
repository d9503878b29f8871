//! The macroquad loop: pass input to a screen, and show the scene that it draws.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, window};
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Image, Texture2D, WHITE, draw_texture_ex, next_frame, screen_height, screen_width,
    vec2,
};

use super::collector::Collector;
use super::desktop;
use super::desktop::{Clipboard, DeadKeys};
use super::machine::Machine;
use super::waker::Waker;
use crate::board::Input;
use crate::course::Study;
use crate::picture::{Raster, Rect, Scene};
use crate::screens::{Host, Request, SMALLEST, Screen, Table};

/// A frame that follows a long rest must not skip a whole animation.
const LONGEST_FRAME: f32 = 0.05;

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// There is no display, or it has no OpenGL.
pub struct NoDisplay;

/// Runs until the window is closed. With `journal`, each change on screen is also printed.
///
/// The theme is looked for in `scripts`, or else beside the user's own.
pub fn open(
    first: impl FnOnce(Host) -> Box<dyn Screen> + 'static,
    scripts: Option<PathBuf>,
    journal: bool,
) -> Result<(), NoDisplay> {
    run(|_, host| first(host), scripts, journal)
}

pub fn open_lesson(study: Study, journal: bool) -> Result<(), NoDisplay> {
    run(|machine, host| Box::new(Table::for_lesson(machine.tutor(study), host)), None, journal)
}

fn run(
    first: impl FnOnce(&Machine, Host) -> Box<dyn Screen> + 'static,
    scripts: Option<PathBuf>,
    journal: bool,
) -> Result<(), NoDisplay> {
    let waker = Waker::connect();
    let mut conf = miniquad::conf::Conf {
        window_title: waker.title(),
        window_width: 1160,
        window_height: 680,
        high_dpi: true,
        icon: desktop::icon(),
        ..Default::default()
    };
    conf.platform.blocking_event_loop = waker.can_interrupt();
    conf.platform.linux_wm_class = "rulelab";
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        ..Default::default()
    };
    let conf = Conf { miniquad_conf: conf, update_on: Some(update_on), ..Default::default() };

    // macroquad has one way to say that it cannot open a window: it panics.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_OPENED.load(Relaxed) {
            report(panic);
        }
    }));
    let run = async move {
        HAS_OPENED.store(true, Relaxed);
        desktop::close_own_console();
        desktop::grow_with_the_desktops_scale();
        waker.find_window();
        let machine = Rc::new(Machine::new(waker, scripts));
        let host = Host::new(machine.clone());
        frames(vec![first(&machine, host.clone())], host, &machine, journal).await;
    };
    match panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, run))) {
        Err(bug) if HAS_OPENED.load(Relaxed) => panic::resume_unwind(bug),
        result => result.map_err(|_| NoDisplay),
    }
}

/// `screens` is a stack, with the one in sight last.
async fn frames(mut screens: Vec<Box<dyn Screen>>, host: Host, machine: &Machine, journal: bool) {
    let subscriber = register_input_subscriber();
    let (mut collector, mut clipboard) = (Collector::new(DeadKeys::connect()), Clipboard::default());
    fulfil(&host, &mut screens, &mut clipboard);
    let mut canvas = WindowPixels::default();
    let (mut last_frame, mut last_input, mut was_moving) = (Instant::now(), Instant::now(), false);
    // The frames of animation so far, and their seconds.
    let mut animated = (0u64, 0.0);
    let mut described = (0.0, serde_json::Value::Null);
    loop {
        let (width, height) = window::screen_size();
        let scale = (width / SMALLEST.width).min(height / SMALLEST.height).max(0.1);
        let area = Rect::new(0.0, 0.0, width / scale, height / scale);
        collector.scale = scale;
        repeat_all_miniquad_input(&mut collector, subscriber);
        if macroquad::input::is_mouse_button_down(miniquad::MouseButton::Left) {
            collector.forget_release();
        }
        for input in collector.inputs.drain(..) {
            in_sight(&mut screens).handle(input);
            fulfil(&host, &mut screens, &mut clipboard);
            if !matches!(input, Input::Point(_)) {
                // The next input may be aimed at what this one brings up.
                in_sight(&mut screens).draw(area);
            }
            last_input = Instant::now();
        }
        let screen = in_sight(&mut screens);
        match machine.new_theme() {
            Some(Ok(theme)) => {
                canvas = WindowPixels { raster: Raster::new(theme), ..WindowPixels::default() };
                screen.warn(None);
            }
            Some(Err(why)) => screen.warn(Some(why.to_string())),
            None => {}
        }
        let seconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f32();
        if was_moving {
            animated = (animated.0 + 1, animated.1 + seconds);
        }
        was_moving = screen.advance(if was_moving { seconds.min(LONGEST_FRAME) } else { 0.0 });
        canvas.show(screen.draw(area), Rect::new(0.0, 0.0, width.max(1.0), height.max(1.0)), scale);
        if journal && described != (scale, screen.describe()) {
            described = (scale, screen.describe());
            let entry = serde_json::json!({"scale": scale, "animated": animated, "screen": described.1});
            let _ = writeln!(std::io::stdout(), "{entry}");
        }
        if was_moving {
            window::schedule_update();
        }
        machine.waker.frame_ended();
        next_frame().await;
        machine.waker.rest(last_frame, was_moving, last_input);
    }
}

fn in_sight(screens: &mut [Box<dyn Screen>]) -> &mut dyn Screen {
    screens.last_mut().expect("the first screen is only ever replaced").as_mut()
}

fn fulfil(host: &Host, screens: &mut Vec<Box<dyn Screen>>, clipboard: &mut Clipboard) {
    for request in host.take_requests() {
        match request {
            Request::Open(screen) => *screens = vec![screen],
            Request::Cover(screen) => screens.push(screen),
            Request::Uncover => screens.truncate(screens.len().max(2) - 1),
            Request::Close => window::order_quit(),
            Request::Copy(text) => clipboard.set(&text),
            Request::Paste => in_sight(screens).paste(&window::clipboard_get().unwrap_or_default()),
        }
    }
}

/// The window's pixels. Only what differs from the last scene is drawn again.
#[derive(Default)]
struct WindowPixels {
    raster: Raster,
    shown: Scene,
    texture: Option<Texture2D>,
}

impl WindowPixels {
    fn show(&mut self, scene: Scene, whole: Rect, scale: f32) {
        let kept = self.texture.take().filter(|texture| texture.size() == vec2(whole.width, whole.height));
        let damage = match kept {
            Some(_) => scene.difference(&self.shown).map(|changed| in_pixels(changed, scale, whole)),
            None => Some(whole),
        };
        self.texture = kept;
        if let Some((region, pixels)) =
            damage.and_then(|region| Some((region, self.raster.draw(&scene, scale, region)?)))
        {
            let image = Image { width: pixels.width() as u16, height: pixels.height() as u16, bytes: pixels.take() };
            match &self.texture {
                Some(texture) => texture.update_part(
                    &image,
                    region.x as i32,
                    region.y as i32,
                    image.width.into(),
                    image.height.into(),
                ),
                None => self.texture.insert(Texture2D::from_image(&image)).set_filter(FilterMode::Nearest),
            }
        }
        self.shown = scene;
        if let Some(texture) = &self.texture {
            draw_texture_ex(
                texture,
                0.0,
                0.0,
                WHITE,
                DrawTextureParams { dest_size: Some(vec2(screen_width(), screen_height())), ..Default::default() },
            );
        }
    }
}

/// The whole pixels within `whole` that drawing in `rect` can touch.
fn in_pixels(rect: Rect, scale: f32, whole: Rect) -> Rect {
    let (left, top) = ((rect.x * scale - 3.0).floor().max(0.0), (rect.y * scale - 3.0).floor().max(0.0));
    let (right, bottom) =
        ((rect.right() * scale + 3.0).ceil().min(whole.width), (rect.bottom() * scale + 3.0).ceil().min(whole.height));
    Rect::new(left, top, right - left, bottom - top)
}
