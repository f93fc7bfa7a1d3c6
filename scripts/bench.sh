#!/usr/bin/env bash
# Builds the package and runs bench/NAME.ts, with the pinned Python peers that it needs. docs/results.md describes each.
# Usage: bench.sh NAME [ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh
name=$1
shift

npm run build >&2
if [[ " $* " != *" --no-peers "* && " $* " != *" --help "* ]]; then
  case $name in
    accuracy | speed)
      require_peers
      require_splink
      ;;
    sentences) require_nltk ;;
  esac
fi
exec node_modules/.bin/tsx "bench/$name.ts" "$@"
