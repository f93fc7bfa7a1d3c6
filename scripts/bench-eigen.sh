#!/usr/bin/env bash
# Times the leading eigenpairs beside Spectra's, in WebAssembly. docs/speed.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

if [ ! -d /usr/include/Spectra ]; then
  echo "Spectra's headers are needed in /usr/include. On Debian: apt-get install libspectra-dev" >&2
  exit 2
fi
build_wasm_target bench_eigen
exec node_modules/.bin/tsx bench/eigen.ts "$@"
