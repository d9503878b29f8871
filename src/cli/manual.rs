//! `rulelab manual`: the man pages and shell completions that a package installs.

use std::path::Path;

use clap::Command;
use clap_complete::Shell;

use super::CommandResult;

pub fn write(mut command: Command, folder: &Path) -> CommandResult {
    std::fs::create_dir_all(folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell] {
        clap_complete::generate_to(shell, &mut command, "rulelab", folder)?;
    }
    Ok(clap_mangen::generate_to(command, folder)?)
}
