#!/usr/bin/env bash
# Ruff's linter and formatter over the benchmarks' Python.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_ruff
"$CKS_TOOLS/ruff/bin/ruff" check --no-cache bench
"$CKS_TOOLS/ruff/bin/ruff" format --no-cache --check bench
