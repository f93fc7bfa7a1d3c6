#!/usr/bin/env bash
# Builds and runs the native tests under ASan and UBSan. Needs g++ and GoogleTest. Arguments go to GoogleTest.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_build_tools
with_build_tools cmake -S . -B build/native -G Ninja -DCMAKE_CXX_COMPILER="$(command -v g++)" --log-level=WARNING
with_build_tools cmake --build build/native --parallel "$(nproc)"
build/native/core_tests --gtest_brief=1 "$@"
