#!/usr/bin/env bash
# Times the packed matrix product beside Eigen's, in WebAssembly.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

build_wasm_target bench_product
node build/wasm/bench_product.cjs
