#!/usr/bin/env bash
# Prints the credits, and the licence of each font and library in the program. Needs cargo-about.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fetch --locked
cat packaging/CREDITS

# The fonts' own licence is not the one that their crate declares, so cargo-about does not see it.
crate=$(cargo metadata --locked --format-version 1 | grep -o '"manifest_path":"[^"]*dejavu-[0-9][^"]*"' | cut -d'"' -f4)
printf '\n==== The DejaVu fonts ====\n\n'
cat "${crate%Cargo.toml}"assets/dejavu-fonts-*/LICENSE

# Through a file, since it will not write to a pipe that PowerShell may have made.
mkdir -p target
cargo about generate --frozen --all-features --fail --config packaging/about.toml --output-file target/notices packaging/notices.hbs
cat target/notices
