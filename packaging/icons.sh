#!/usr/bin/env bash
# Makes the icons for Windows and macOS from mote.svg. `./dev pictures` runs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for size in 16 20 24 32 40 48 64 128 256 512; do rsvg-convert -w $size -h $size mote.svg -o "$work/$size.png"; done
icotool --create -o windows/mote.ico "$work"/{16,20,24,32,40,48,64}.png --raw="$work/256.png"
png2icns macos/mote.icns "$work"/{16,32,128,256,512}.png >/dev/null
