#!/usr/bin/env bash
# An artist's first minute with the `mote` on the PATH. usage: use.sh CHECKOUT, which must be hidden.
set -euo pipefail

((EUID != 0))
[[ ! -e $1/dev && ! -e $1/.deps ]]

mote render fire -o fire.png
(($(wc -c <fire.png) > 10000))
mote convert fire game/fire.plist --portable >/dev/null
mote check game 2>/dev/null

mote &
timeout 60 xdotool search --sync --onlyvisible --name 'Fire - Mote' windowfocus sleep 1 key ctrl+e sleep 1 type 'exported.plist'
xdotool sleep 1 key Return sleep 1 key ctrl+q
timeout 30 tail --pid=$! -f /dev/null
wait $!
cmp exported.plist game/fire.plist
[[ -s $HOME/.config/mote/settings.json ]]
echo "rendered a preset, opened the editor and exported a plist"
