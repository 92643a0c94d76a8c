#!/usr/bin/env bash
# Makes build/packages/mote-runtime-VERSION.tgz. Run it through `./dev package-web`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
stage=$root/build-web/package
rm -rf "$stage"
mkdir -p "$stage" "$root/build/packages"
cd "$root/web"

node_modules/.bin/tsc -p tsconfig.package.json --outDir "$stage"
# The compiled JavaScript goes inside, and all else stays shared with the other entries.
./bundle.sh src/plain.ts --format=esm --minify --external:./runtime.js --outfile="$stage/plain.js"
cp "$root"/build-web/compiled/*.wasm "$root/LICENSE" package.json "$stage"
cp "$root/docs/runtime-web.md" "$stage/README.md"
cp -r examples "$stage"
python3 "$root/packaging/notices.py" web "$root" >"$stage/THIRD-PARTY-NOTICES"

cd "$stage"
npm pkg set version="$(sed -n 's/^project(Mote VERSION \([^ ]*\).*/\1/p' "$root/CMakeLists.txt")"
npm pack --silent --pack-destination "$root/build/packages"
