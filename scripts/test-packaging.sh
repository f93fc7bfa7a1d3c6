#!/usr/bin/env bash
# Installs the package into projects outside the checkout and uses it there. Arguments go to Node's test runner.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

require_nodes
require_package_managers
export CKS_MANAGERS=$CKS_TOOLS/managers/node_modules
export CKS_OLDEST_NODE=$CKS_TOOLS/oldest-node/bin/node CKS_NEWEST_NODE=$CKS_TOOLS/newest-node/bin/node
exec node --test --test-reporter=spec --test-concurrency=2 "$@" tests/packaging/*.test.js
