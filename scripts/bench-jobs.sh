#!/usr/bin/env bash
# Runs bench/jobs.ts beside the pinned Python peers. docs/jobs.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

[ -n "${CKS_CORE:-}" ] || npm run build >&2
[[ " $* " == *" --no-peers "* ]] || require_peers
exec node_modules/.bin/tsx bench/jobs.ts "$@"
