#!/usr/bin/env bash
# Runs bench/speed.ts beside the pinned Python peers. docs/results.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_peers
require_splink
exec node_modules/.bin/tsx bench/speed.ts "$@"
