#!/usr/bin/env bash
# Runs bench/sentences.ts beside NLTK. docs/results.md describes it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

npm run build >&2
require_environment nltk python=3.14 nltk=3.10.3
CKS_PYTHON=$CKS_TOOLS/nltk/bin/python exec node_modules/.bin/tsx bench/sentences.ts "$@"
