#!/usr/bin/env bash
# Makes the pictures in this folder from the built program. Run it through `./dev pictures`.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mote=$here/../../build/bin/mote
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1280x720x24 -noreset' "$0" --on-display

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

# screenshot NAME PRESET|FOLDER [XDOTOOL WORD...]
screenshot() {
    env -u WAYLAND_DISPLAY XDG_CONFIG_HOME="$home/$1" XDG_DATA_HOME="$home/$1" "$mote" "$2" &
    xdotool search --sync --onlyvisible --name Mote windowfocus mousemove 640 712 sleep 5 "${@:3}"
    sleep 5
    import -window root -strip "$here/$1.png"
    kill $!
    wait $! || true
}

screenshot editor fire
screenshot curves wisps mousemove 90 664 sleep 0.5 click 1 sleep 0.5 mousemove 940 300 click --repeat 8 --delay 300 5 mousemove 640 712
screenshot export soul-absorb key ctrl+e sleep 0.5 type 'soul.plist'
screenshot handles fire key space mousemove 700 200
screenshot timeline explosion key t space sleep 0.5 mousemove 450 531 sleep 0.5 click 1 sleep 0.5 mousemove 640 712
screenshot coins coin-collect key space mousemove 560 675 sleep 0.5 click 1 sleep 0.5 mousemove 400 200
screenshot phases fireball key t space sleep 0.5 mousemove 675 455 sleep 0.5 click 1 sleep 0.5 mousemove 90 489 sleep 0.5 click 1 \
    sleep 0.5 mousemove 500 100
screenshot logo logo-sweep key space mousemove 500 675 sleep 0.5 click 1 sleep 0.5 mousemove 640 712
screenshot cost fire key d mousemove 1070 55 sleep 0.5 click 1 sleep 0.5 mousemove 1150 342 sleep 0.5 click 1 sleep 0.5 \
    key ctrl+a 3 Return mousemove 640 712
screenshot reduce meteor key ctrl+k sleep 0.5 key r e d u c e sleep 0.5 key Return sleep 10
screenshot problems "$here/../../tests/data/inputs/y_flipped_minus1.plist" key e
"$mote" convert "$here/../../presets" "$home/effects" --to mote >/dev/null 2>&1
screenshot folder "$home/effects" mousemove 220 260 sleep 0.5 click 1
mkdir -p "$home/game/assets"
echo '{"creator": {"version": "3.8.5"}}' >"$home/game/package.json"
for preset in smoke meteor explosion heal sparks frost level-up snow; do
    "$mote" convert "$preset" "$home/game/assets/$preset.prefab" --target creator >/dev/null 2>&1
done
screenshot creator "$home/game" mousemove 220 260 sleep 0.5 click 1
LANGUAGE=zh_CN screenshot chinese fallen-leaves
screenshot flipbook fire key space ctrl+b sleep 0.5 type 'fire-flipbook.png'
"$mote" bake fireworks -o "$here/fireworks.gif" --size 420x320 --fps 25 --length 4 >/dev/null
"$mote" gallery -o "$here/gallery.png"
