#!/usr/bin/env bash
# Makes the icons for Windows and macOS, and the installer's picture, from mote.svg. `./dev pictures` runs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for size in 16 20 24 32 40 48 64 128 256 512; do rsvg-convert -w $size -h $size mote.svg -o "$work/$size.png"; done
icotool --create -o windows/mote.ico "$work"/{16,20,24,32,40,48,64}.png --raw="$work/256.png"
convert "$work/128.png" -background '#14151a' -gravity center -extent 164x314 -alpha off -colors 256 -compress RLE BMP3:windows/side.bmp
png2icns macos/mote.icns "$work"/{16,32,128,256,512}.png >/dev/null
