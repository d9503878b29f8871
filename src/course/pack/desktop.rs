//! The desktop as a pack's workshop: a thread and a process for its reference, and a cache in the user's folder.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, LazyLock};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::course::files::write_whole;
use crate::games::pack::{Errand, Workshop};
use crate::process::OneCore;
use crate::sandbox::{Guest, Script, Source, Transport};
use crate::text::{digest, tr};

/// The oldest files of the cache go once it is larger than this.
const CACHE_BYTES: u64 = 256 << 20;

/// Several searches may run at once.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub struct Desktop;

/// On a terminal. It goes away when it is dropped.
pub fn progress_bar(message: String, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:40}] {percent}%").expect("the template is valid");
    let bar = ProgressBar::new(length as u64).with_style(style.progress_chars("=> ")).with_message(message);
    BARS.add(bar.with_finish(ProgressFinish::AndClear))
}

/// Any other build might find other cases, so the name is also that of this very program.
fn cache_file(key: &str) -> Option<PathBuf> {
    static PROGRAM: LazyLock<Option<String>> = LazyLock::new(|| {
        let file = std::env::current_exe().ok()?.metadata().ok()?;
        Some(format!("{} {} {:?}", env!("CARGO_PKG_VERSION"), file.len(), file.modified().ok()?))
    });
    let name = digest(format!("{key} {}", PROGRAM.as_ref()?).as_bytes());
    Some(dirs::cache_dir()?.join("rulelab").join("cases").join(name))
}

impl Workshop for Desktop {
    fn transport(&self) -> &'static dyn Transport {
        &OneCore
    }

    fn keep_loaded(&self, guest: Arc<dyn Guest>, source: Source) -> Sender<Errand> {
        let (sender, errands) = channel::<Errand>();
        std::thread::spawn(move || {
            let mut script = Script::load(&OneCore, guest, &source);
            for errand in errands {
                errand(script.as_mut().map_err(|error| error.clone()));
            }
        });
        sender
    }

    fn recall(&self, key: &str) -> Option<String> {
        let stored = std::fs::read_to_string(cache_file(key)?).ok()?;
        let (seal, text) = stored.split_once('\n')?;
        (seal == digest([key, text].concat().as_bytes())).then(|| text.into())
    }

    /// Without a cache, the cases are only found again each time.
    fn store(&self, key: &str, text: &str) {
        let Some(path) = cache_file(key) else { return };
        let _ = write_whole(&path, format!("{}\n{text}", digest([key, text].concat().as_bytes())));
        let mut files = Vec::new();
        for entry in path.with_file_name("").read_dir().into_iter().flatten().flatten() {
            files.extend(entry.metadata().ok().map(|found| (found.modified().ok(), found.len(), entry.path())));
        }
        files.sort();
        let mut size = 0;
        for (_, length, path) in files.into_iter().rev() {
            size += length;
            if size > CACHE_BYTES {
                let _ = std::fs::remove_file(path);
            }
        }
    }

    fn progress(&self) -> Box<dyn Fn(f64)> {
        let bar = progress_bar(tr!("pack-finding-cases"), 100);
        Box::new(move |share| bar.set_position((100.0 * share) as u64))
    }
}
