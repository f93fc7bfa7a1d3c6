#!/usr/bin/env bash
# Rebuilds web/wasm from cpp/ with the pinned toolchain.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

build_wasm_target core
cp build/wasm/core.{js,wasm,d.ts} web/wasm/
chmod a-x web/wasm/*
bash scripts/wasm-digest.sh >web/wasm/digest.txt
