#!/usr/bin/env bash
# Runs bench/accuracy.ts, with the pinned Python peers if it is asked for them. docs/results.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

npm run build >&2
[[ " $* " != *" --peers "* ]] || require_peers
exec node_modules/.bin/tsx bench/accuracy.ts "$@"
