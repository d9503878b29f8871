//! Notice when a file is saved, whatever the editor and the file system.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::sleep;
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::files::read_script;
use crate::sandbox::Source;
use crate::text::Invalid;

/// Network homes send no events, so the file is also read this often.
const POLL: Duration = Duration::from_millis(400);

/// A file must read the same for this long to count as saved.
const SETTLE: Duration = Duration::from_millis(10);

/// An editor may empty or remove the file on its way to writing it, so those must last longer.
const SETTLE_IF_GONE: Duration = Duration::from_millis(200);

pub struct Watch<T> {
    read: Box<dyn Fn() -> T + Send>,
    is_gone: fn(&T) -> bool,
    last: Option<T>,
    events: Receiver<()>,
    sender: Sender<()>,
    _watcher: Option<RecommendedWatcher>,
}

/// Whether a save in this folder is noticed at once, and not only by polling. It writes a file there.
pub fn has_events(folder: &Path) -> bool {
    let watch = Watch::new(folder, || (), |()| false);
    std::fs::write(folder.join("probe"), "").is_ok() && watch.events.recv_timeout(2 * POLL).is_ok()
}

impl Watch<Result<Source, Invalid>> {
    pub fn script(path: PathBuf) -> Self {
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        let read = move || read_script(&path);
        Self::new(real.parent().unwrap_or(&real), read, |source| source.as_ref().map_or(true, Source::is_blank))
    }
}

/// Calls `saved` from another thread with the script as it is and then at each save, for as long as `owner` lives.
pub fn follow<T: Send + Sync + 'static>(
    path: PathBuf,
    owner: &Arc<T>,
    saved: impl Fn(&T, Result<Source, Invalid>) + Send + 'static,
) {
    let owner = Arc::downgrade(owner);
    std::thread::spawn(move || {
        let mut watch = Watch::script(path);
        while owner.strong_count() > 0 {
            if let Some((source, owner)) = watch.poll().zip(owner.upgrade()) {
                saved(&owner, source);
            }
        }
    });
}

impl<T: Clone + PartialEq> Watch<T> {
    /// Watches the folder, since a watch on a file ends when an editor saves by renaming.
    pub fn new(folder: &Path, read: impl Fn() -> T + Send + 'static, is_gone: fn(&T) -> bool) -> Self {
        let (sender, events) = channel();
        let notifier = sender.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Our own reading raises events too.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = notifier.send(());
            }
        });
        let watcher =
            watcher.and_then(|mut watcher| watcher.watch(folder, RecursiveMode::NonRecursive).map(|()| watcher));
        Self { read: Box::new(read), is_gone, last: None, events, sender, _watcher: watcher.ok() }
    }

    /// The contents: at once the first time, and after that if they change within a short wait.
    pub fn poll(&mut self) -> Option<T> {
        if self.last.is_some() {
            let _ = self.events.recv_timeout(POLL);
            self.events.try_iter().for_each(drop);
        }
        let contents = (self.read)();
        if let Some(last) = &self.last {
            if *last == contents {
                return None;
            }
            if (self.is_gone)(&contents) {
                let _ = self.events.recv_timeout(SETTLE_IF_GONE);
            }
            sleep(SETTLE);
            if (self.read)() != contents {
                let _ = self.sender.send(());
                return None;
            }
        }
        self.last = Some(contents);
        self.last.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn next<T: Clone + PartialEq>(watch: &mut Watch<T>) -> T {
        (0..50).find_map(|_| watch.poll()).expect("a change")
    }

    #[test]
    fn saves_are_seen_in_place_by_rename_and_after_a_deletion() {
        let folder = tempfile::tempdir().unwrap();
        let (path, draft) = (folder.path().join("a.rhai"), folder.path().join("a.tmp"));
        fs::write(&path, "1").unwrap();
        let mut watch = Watch::script(path.clone());
        assert_eq!(next(&mut watch), Ok(Source::from_bytes(b"1")));
        for text in ["2", "3"] {
            fs::write(&draft, text).unwrap();
            fs::rename(&draft, &path).unwrap();
            assert_eq!(next(&mut watch), Ok(Source::from_bytes(text.as_bytes())));
        }
        fs::write(&path, "3").unwrap();
        assert_eq!(watch.poll(), None);
        fs::remove_file(&path).unwrap();
        assert!(next(&mut watch).is_err());
        fs::write(&path, "4").unwrap();
        assert_eq!(next(&mut watch), Ok(Source::from_bytes(b"4")));
    }

    #[test]
    fn saves_are_seen_where_no_events_come() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.rhai");
        fs::write(&path, "1").unwrap();
        let file = path.clone();
        let mut watch = Watch::new(&folder.path().join("elsewhere"), move || fs::read(&file).unwrap(), |_| false);
        assert_eq!(next(&mut watch), b"1");
        fs::write(&path, "2").unwrap();
        assert_eq!(next(&mut watch), b"2");
    }
}
