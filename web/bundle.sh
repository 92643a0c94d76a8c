#!/usr/bin/env bash
# esbuild, with `compiled/...` leading to what the build has made of the C++ runtime. usage: bundle.sh ESBUILD_ARGUMENT...
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
exec "$root/third_party/node_modules/.bin/esbuild" --bundle --target=es2018 --log-level=warning --loader:.wasm=binary \
    --alias:compiled="$root/build-web/compiled" "$@"
