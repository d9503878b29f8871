#!/usr/bin/env bash
# Builds the release archive for this system in target/dist, and on Linux a .deb too.
# Given the paths of a rulelab and a rulelab-grader, it packs those instead of building them.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

case "$(uname -s)" in
    Linux) system=linux ;;
    Darwin) system=macos ;;
    *) system=windows ;;
esac
if [ $# -eq 0 ]; then
    packaging/site.sh
    # The static build replaces target/shipped/rulelab, so it comes first.
    if [ $system = linux ]; then packaging/grader.sh && set -- target/rulelab-grader; fi
    cargo build --profile shipped --locked
    set -- "target/shipped/rulelab$([ $system != windows ] || echo .exe)" "$@"
fi

version=$("$1" --version | cut -d' ' -f2)
name=rulelab-$version-$system-$(uname -m)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p target/dist "$stage/$name"
packaging/vscode.sh
cp "$@" target/rulelab.vsix README.md LICENSE-* "$stage/$name"
packaging/notices.sh >"$stage/$name/CREDITS"
# The web application's libraries follow our own credits in its file.
tail -n +"$(($(wc -l <packaging/CREDITS) + 1))" assets/web/credits.txt >>"$stage/$name/CREDITS"
"$1" --lang en manual "$stage/$name/manual"

if [ $system = windows ]; then
    (cd "$stage" && 7z a -bso0 "$name.zip" "$name") && mv "$stage/$name.zip" target/dist
else
    tar -czf "target/dist/$name.tar.gz" -C "$stage" "$name"
fi

if [ $system = linux ] && command -v dpkg-deb >/dev/null; then
    root=$stage/deb manual=$stage/$name/manual share=$stage/deb/usr/share
    install -Dt "$root/usr/bin" "$@"
    install -Dm644 -t "$share/applications" packaging/rulelab.desktop
    install -Dm644 -t "$share/rulelab" target/rulelab.vsix
    install -Dm644 assets/art/icon.svg "$share/icons/hicolor/scalable/apps/rulelab.svg"
    install -Dm644 -t "$share/man/man1" "$manual"/*.1
    gzip -9n "$share"/man/man1/*.1
    install -Dm644 "$manual/rulelab.bash" "$share/bash-completion/completions/rulelab"
    install -Dm644 -t "$share/zsh/vendor-completions" "$manual/_rulelab"
    install -Dm644 -t "$share/fish/vendor_completions.d" "$manual/rulelab.fish"
    mkdir -p "$share/doc/rulelab" "$root/DEBIAN"
    cat LICENSE-MIT "$stage/$name/CREDITS" >"$share/doc/rulelab/copyright"
    cat >"$root/DEBIAN/control" <<CONTROL
Package: rulelab
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The rulelab authors
Section: education
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: libc6 (>= $(grep -ao 'GLIBC_[0-9.]*[0-9]' "$1" | cut -d_ -f2 | sort -V | tail -1)), libgcc-s1
Recommends: libgl1, libx11-6, libxi6, libxkbcommon0
Description: learn to program by writing the rules of board games
 Students write the rules of Jungle, Ludo, FreeCell and chess in Rhai scripts,
 and are shown which rule is wrong. Instructors grade a class with the same check.
CONTROL
    dpkg-deb --root-owner-group -Zgzip --build "$root" target/dist >/dev/null
fi
ls target/dist
