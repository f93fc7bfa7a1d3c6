#!/usr/bin/env bash
# Rebuilds the module from cpp/ with the pinned toolchain, and the package around it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

build_wasm_target core
cp build/wasm/core.{js,d.ts} web/wasm/
chmod a-x web/wasm/*
node scripts/install-missing.mjs .
# Base64 hides a binary's repeats from a server's compression, so they are squeezed out first, harder than zlib can.
require_environment deflate libdeflate=1.26
"$CKS_TOOLS/deflate/bin/libdeflate-gzip" -12 -c <build/wasm/core.wasm >build/wasm/core.wasm.gz
node scripts/build-package.mjs build/wasm/core.wasm.gz
node_modules/.bin/tsc -p tsconfig.build.json
node scripts/module-digest.mjs >web/wasm/digest.txt
