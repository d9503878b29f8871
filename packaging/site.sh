#!/usr/bin/env bash
# Builds the web application into assets/web/. The next build of rulelab carries it, for `rulelab site` and `rulelab lab`.
# Needs Node.js 20 or later, and Rust's wasm32 target or else micromamba, which fetches a toolchain with it.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    # conda-forge has the wasm32 library only from Rust 1.96.
    toolchain=$PWD/target/ci/wasm
    if [ ! -d "$toolchain" ]; then
        command -v micromamba >/dev/null || { echo "First run: rustup target add $target" >&2 && exit 1; }
        micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96.0 rust-std-$target=1.96.0
    fi
    PATH=$toolchain/bin:$PATH
fi

# With no features it has no answers in it. The stack has room for the deepest recursion that a script may make.
# A panic's message names its source file, which must not tell where this was built.
CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=" \
    cargo rustc --locked --lib --crate-type cdylib --no-default-features --profile web --target $target \
    --target-dir target/web -- -C link-arg=-zstack-size=8388608 -C link-arg=--strip-all
cp target/web/$target/web/rulelab.wasm assets/web/

cd packaging/web
[ node_modules -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund --loglevel error
npm run --silent build
