#!/usr/bin/env bash
# Makes the scripts that an export puts into a Cocos Creator project. usage: build.sh FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
web=$(dirname "$here")
out=$1

# An export knows its own scripts by the first words of this.
write() {
    { echo "// Written by Mote. An export replaces this file, so changes to it are lost." && cat -s; } >"$out/$1.ts"
}

for name in MoteEffect MoteRenderer mote-host mote-library mote-meshes mote-styles; do
    write "$name" <"$here/scripts/$name.ts"
done

# The typed layer goes as its own source, in one file, so that a project has its types and its comments.
{
    echo "// Mote's simulator, with types. It knows nothing of Creator."
    for name in module effect frame pool runtime simd; do
        echo
        sed -e '/^import .*;$/d' "$web/src/$name.ts"
    done
} | write mote-runtime

# Each form is in a function of its own, so that a game starts only the one it needs.
{
    echo "// @ts-nocheck"
    echo "/* eslint-disable */"
    echo "// Mote's simulator, compiled from C++: as WebAssembly in base 64, and as plain JavaScript."
    echo "export function simdText(): string {"
    echo "return '$(base64 <"$web/../build-web/compiled/mote-simd.wasm" | tr -d '\n=')';"
    echo "}"
    echo "export function plainExports(): object {"
    # TypeScript would take a<(b|0)&c>(d|0) for a call with a type argument, but not with a + before the last bracket.
    "$web/bundle.sh" compiled/mote.js --minify --format=iife --global-name=compiled | sed -E 's/([^=]>)\(/\1+(/g'
    echo "return compiled;"
    echo "}"
} | write mote-compiled
