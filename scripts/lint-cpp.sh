#!/usr/bin/env bash
# clang-format and clang-tidy over all the C++. With --fix, formats in place first.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_build_tools
require_linters
linters=$CKS_TOOLS/lint/bin
mapfile -t sources < <(find cpp tests/cpp -name '*.cpp' -o -name '*.h' | sort)
[ "${1:-}" != --fix ] || "$linters/clang-format" -i "${sources[@]}"
"$linters/clang-format" --dry-run --Werror "${sources[@]}"

# tidy NAME PATTERN FLAG...: checks the matching files as one, since parsing Eigen is most of the time.
tidy() {
  local unit=build/lint/$1.cpp pattern=$2
  shift 2
  printf '%s\n' "${sources[@]}" | grep -E "$pattern" | sed 's|.*|#include "&"  // NOLINT|' >"$unit"
  "$linters/clang-tidy" --quiet "$unit" -- -std=c++20 -I. -Icpp -isystem "$CKS_TOOLS/build/include/eigen3" "$@"
}

mkdir -p build/lint
emscripten_root=$(with_build_tools em-config CACHE)/sysroot
tidy product '^cpp/.*\.cpp$' --target=wasm32-emscripten --sysroot="$emscripten_root" \
  -isystem "$emscripten_root/include/c++/v1" -isystem "$emscripten_root/include/compat" &
tidy tests '^tests/.*\.cpp$' --gcc-install-dir="$(dirname "$(g++ -print-libgcc-file-name)")" --sysroot=/
wait $!
