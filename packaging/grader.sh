#!/usr/bin/env bash
# Builds target/rulelab-grader: static, for Linux, with no window and no answers. Arguments go to Cargo.
set -euo pipefail
cd "$(dirname "$0")/.."

program=$(cargo rustc --locked --bin rulelab --no-default-features --message-format json-render-diagnostics "${@:---profile=shipped}" \
    -- -C target-feature=+crt-static -C strip=symbols | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')
mkdir -p target
cp "$program" target/rulelab-grader
