#!/usr/bin/env bash
# Rebuilds the module from cpp/ with the pinned toolchain, and the package around it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

build_wasm_target core
cp build/wasm/core.{js,d.ts} web/wasm/
chmod a-x web/wasm/*
node scripts/install-missing.mjs .
node scripts/build-package.mjs build/wasm/core.wasm
node_modules/.bin/tsc -p tsconfig.build.json
node scripts/module-digest.mjs >web/wasm/digest.txt
