#!/usr/bin/env bash
# Fails if the folders of ./web, or of ./cpp, need one another in a circle. tsort finds the circle and names it.
# Usage: lint-cycles.sh [web] [cpp]
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)

# Each of these prints a line "folder needed-folder" for every import. A subfolder is a folder of its own, which is why
# dependency-cruiser's own rule is not used: it counts a subfolder as part of its parent.
web_edges() {
  "$repository/node_modules/.bin/depcruise" web --config "$repository/.dependency-cruiser.json" --output-type text |
    sed -nE 's|^(.*)/[^/]+ → (.*)/[^/]+$|\1 \2|p'
}

cpp_edges() {
  local file line from to
  grep -rEo '^\s*#\s*include\s*"[^"]*/' cpp | sort -u | while IFS=: read -r file line; do
    from=${file%/*} to=${line#*\"}
    # As the compiler does: beside the file first, then from the root.
    if [ -d "$from/$to" ]; then to=$from/$to; else to=cpp/$to; fi
    echo "$from $(realpath -m --relative-to=. "$to")"
  done
}

for tree in "$@"; do
  edges=$("${tree}_edges")
  [ -n "$edges" ] || { echo "No import was found in $tree/." >&2; exit 1; }
  tsort <<<"$edges" >/dev/null
done
