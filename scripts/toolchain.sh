#!/usr/bin/env bash
# Source this to get the pinned conda-forge toolchain, installed on first use.
# Nothing is put on PATH for good: the Emscripten environment carries its own, newer Node.

CKS_TOOLS=${CKS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/convex-kernelized-sorting}

# require_environment NAME PACKAGE...: installs into $CKS_TOOLS/NAME unless those pins are there already.
require_environment() {
  local prefix=$CKS_TOOLS/$1
  shift
  [ "$(cat "$prefix/.pins" 2>/dev/null)" = "$*" ] && return
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install: $*. See https://mamba.readthedocs.io" >&2
    return 1
  fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  echo "$*" >"$prefix/.pins"
}

require_build_tools() {
  require_environment build emscripten=4.0.9 eigen=5.0.1 cmake=4.4.4 ninja=1.13.2
  # The binaryen that Emscripten's package pins cannot link an optimised build.
  require_environment binaryen binaryen=121
}

require_linters() {
  require_environment lint clang-tools=22.1.0 clang-format=22.1.0 clang-22=22.1.0
}

require_ruff() {
  require_environment ruff ruff=0.16.9
}

# The two ends of the range that the package supports.
require_nodes() {
  require_environment oldest-node nodejs=20.20.2
  require_environment newest-node nodejs=26.10.0
}

# Each package manager that the README names, from its makers' own package.
require_package_managers() {
  local prefix=$CKS_TOOLS/managers
  local pins=(npm10@npm:npm@10.9.11 npm11@npm:npm@11.21.3 npm12@npm:npm@12.2.3 pnpm@12.30.1 yarn@1.22.22
    @yarnpkg/cli-dist@4.19.0 bun@1.5.0)
  [ "$(cat "$prefix/.pins" 2>/dev/null)" = "${pins[*]}" ] && return
  rm -rf "$prefix"
  npm install --prefix "$prefix" --ignore-scripts --no-bin-links --no-audit --no-fund --loglevel=error "${pins[@]}"
  echo "${pins[*]}" >"$prefix/.pins"
}

# with_build_tools COMMAND...: runs one command with Emscripten, CMake and Ninja on PATH.
with_build_tools() {
  PATH=$CKS_TOOLS/build/bin:$PATH EM_BINARYEN_ROOT=$CKS_TOOLS/binaryen \
    Eigen3_DIR=$CKS_TOOLS/build/share/eigen3/cmake "$@"
}

# build_wasm_target TARGET...: builds into build/wasm.
build_wasm_target() {
  require_build_tools
  with_build_tools emcmake cmake -S . -B build/wasm -G Ninja --log-level=WARNING \
    -DEigen3_DIR="$CKS_TOOLS/build/share/eigen3/cmake"
  with_build_tools cmake --build build/wasm --parallel "$(nproc)" --target "$@"
}

# The Python libraries that the benchmarks compare with, on one thread.
require_peers() {
  require_environment peers python=3.14 pot=0.9.6.post1 scipy=1.18.1 scikit-learn=1.9.0 numpy=2.5.5
  # These two keep OpenBLAS from choosing its fastest kernels.
  unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE
  export OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 CKS_PYTHON=$CKS_TOOLS/peers/bin/python
}

# Splink has a Python of its own, since conda-forge's DuckDB has no build for the peers' newer one.
require_splink() {
  require_environment splink python=3.13 splink=4.0.16 python-duckdb=1.5.1 pandas=2.3
  export CKS_SPLINK_PYTHON=$CKS_TOOLS/splink/bin/python
}

require_nltk() {
  require_environment nltk python=3.14 nltk=3.10.3
  export CKS_PYTHON=$CKS_TOOLS/nltk/bin/python
}
