#!/usr/bin/env bash
# Runs bench/calibration.ts with the pinned scikit-learn. docs/calibration.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_peers
exec node_modules/.bin/tsx bench/calibration.ts "$@"
