#!/usr/bin/env bash
# Prints one digest of the module and of all that it is built from, which tells whether either has changed since.
# Two builds cannot simply be compared: LLVM 21 nests some exception handlers in an order that varies between runs.
set -euo pipefail
cd "$(dirname "$0")/.."

find cpp CMakeLists.txt scripts/toolchain.sh web/wasm/core.* -type f -not -name '.*' |
  LC_ALL=C sort | xargs sha256sum | sha256sum | cut -d ' ' -f 1
