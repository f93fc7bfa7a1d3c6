#!/usr/bin/env bash
# Runs bench/speed.ts beside the pinned Python peers. docs/speed.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_environment peers python=3.14 pot=0.9.6.post1 scipy=1.18.1 scikit-learn=1.9.0 numpy=2.5.5
# These two keep OpenBLAS from choosing its fastest kernels.
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE
export OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 CKS_PYTHON=$CKS_TOOLS/peers/bin/python
exec node_modules/.bin/tsx bench/speed.ts "$@"
