#!/usr/bin/env bash
# Installs the npm package outside the checkout, and tests it there. Run it through `./dev test-web`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
mote=$root/build/bin/mote
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

echo '{"type": "module"}' >package.json
npm install --offline --silent --no-audit --no-fund "$root"/build/packages/mote-runtime-*.tgz
"$mote" convert "$root/presets" effects --to motefx >/dev/null 2>&1
sed 's/"Blue"/"蓝色 100%"/; s/"hit"/"命中"/' "$root/presets/fireball.mote.json" >named.mote.json
"$mote" convert named.mote.json named.motefx >/dev/null
"$mote" reduce fire levels.motefx --particles 0.5 --as-level >/dev/null 2>&1
"$mote" convert "$root/tests/web/nan-colors.mote.json" nan-colors.motefx >/dev/null
cp "$root/tests/web/runtime.test.mjs" .
PINNED=$(<"$root/tests/data/vertices.md5") node --test --test-reporter=spec runtime.test.mjs
