#!/usr/bin/env bash
# Puts the DTD of TMX 1.4 in build/, for the tests. Debian has it inside OmegaT, which is unpacked and not installed.
set -euo pipefail
cd "$(dirname "$0")/.."
target=$PWD/build/tmx14.dtd
[ ! -s "$target" ] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p build
cd "$scratch"
apt-get download -qq omegat || { apt-get update -qq && apt-get download -qq omegat; }
dpkg-deb --extract omegat_*.deb .
unzip -q -j usr/share/omegat/OmegaT.jar schemas/tmx14.dtd
mv tmx14.dtd "$target"
