#!/usr/bin/env bash
# Builds target/rulelab.vsix, the extension for VS Code. Needs Node.js 20 or later.
set -euo pipefail
cd "$(dirname "$0")/vscode"

npm ci --ignore-scripts --no-audit --no-fund --loglevel error
npm run --silent build
mkdir -p ../../target
cd dist
node ../node_modules/@vscode/vsce/vsce package --no-dependencies --allow-missing-repository --out ../../../target/rulelab.vsix
