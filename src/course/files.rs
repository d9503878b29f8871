//! Reading and writing the user's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::sandbox::Source;
use crate::text::{Invalid, cannot_read, decode, invalid, shown, tr};

/// Far above the longest game that anyone plays, and room for a photograph.
const FILE_BYTES: u64 = 16 << 20;

/// Asks the desktop to show a page. Returns what to tell the user, who may have no browser.
pub fn show_in_browser(page: &Path) -> String {
    let page = std::path::absolute(page).unwrap_or_else(|_| page.into());
    let _ = opener::open(&page);
    tr!("opening-page", path = shown(&page))
}

/// Opens a script in VS Code if that is installed, and otherwise in the desktop's editor. Only the first takes a line.
pub fn show_in_editor(script: &Path, line: Option<usize>) -> String {
    let script = std::path::absolute(script).unwrap_or_else(|_| script.into());
    // Neither Windows nor macOS has a program for `.rhai` files unless one is named.
    let editors: &[&[&str]] = cfg_select! {
        windows => { &[&["code.cmd"], &["notepad"]] }
        target_os = "macos" => { &[&["code"], &["open", "-t"]] }
        _ => { &[&["code"]] }
    };
    let start = |editor: &&[&str]| {
        let mut command = Command::new(editor[0]);
        #[cfg(windows)]
        {
            // `code.cmd` would open a console beside the editor.
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        // After a double-click on Windows our own streams are those of a closed console, and cannot be passed on.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        match line.filter(|_| editor[0].starts_with("code")) {
            Some(line) => command.arg("--goto").arg(format!("{}:{line}", script.display())),
            None => command.args(&editor[1..]).arg(&script),
        };
        command.spawn().ok()
    };
    match editors.iter().find_map(start) {
        Some(mut editor) => drop(std::thread::spawn(move || editor.wait())),
        None => drop(opener::open(&script)),
    }
    match line {
        Some(line) => tr!("opening-script-at", line = line, path = shown(&script)),
        None => tr!("opening-script", path = shown(&script)),
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Invalid> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        match bytes.len() as u64 > FILE_BYTES {
            true => Err(io::Error::other(tr!("file-too-big", limit = FILE_BYTES >> 20))),
            false => Ok(bytes),
        }
    };
    read().map_err(|error| cannot_read(path, &error))
}

pub fn read_script(path: &Path) -> Result<Source, Invalid> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(Source::MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| cannot_read(path, &error))?;
    Ok(Source::from_bytes(&bytes))
}

pub fn read_text(path: &Path) -> Result<String, Invalid> {
    read_bytes(path).map(|bytes| decode(&bytes))
}

/// Nothing is there, or only an empty folder.
pub fn is_vacant(path: &Path) -> bool {
    !path.exists() || path.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}

/// Writes the whole file or, if anything goes wrong, leaves what was there.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Invalid> {
    let write = || -> io::Result<()> {
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        fs::create_dir_all(&folder)?;
        // Made like any new file, it gets the usual permissions and not a temporary file's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(contents.as_ref())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|error| invalid!("file-unwritable", path = shown(path), error = error))
}
