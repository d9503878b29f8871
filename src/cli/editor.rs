//! `rulelab lsp`, and how to have an editor start it.

use std::path::PathBuf;

use clap::Args;

use super::{CommandResult, Failure};
use crate::text::{Invalid, invalid, shown, tr};

const EXTENSION: &str = "rulelab.vsix";

#[derive(Args)]
pub struct Lsp {
    /// Many editors pass it, and there is no other way to be reached.
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Lsp {
    pub fn run(&self) -> CommandResult {
        if crate::lsp::serve()? { Ok(()) } else { Err(Failure::Wrong(None)) }
    }
}

/// How to install the extension for VS Code, or where to get it.
pub fn advice() -> Result<String, Invalid> {
    let path = extension().ok_or_else(|| invalid!("editor-no-extension", name = EXTENSION))?;
    Ok(tr!("editor-extension", path = shell_escape::escape(shown(&path).into())))
}

/// An archive has it beside the program, and a .deb under `/usr/share`.
fn extension() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let shared = program.parent()?.with_file_name("share").join("rulelab").join(EXTENSION);
    [program.with_file_name(EXTENSION), shared].into_iter().find(|path| path.is_file())
}
