#!/usr/bin/env bash
# Makes a .zip and an installer of the Windows build, in build/packages/. Run it through `./dev package-windows`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build-windows/CMakeCache.txt")
name=mote-$version-windows-x86_64
out=$root/build/packages
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$out"
rm -f "$out"/*-windows-*

cmake --install "$root/build-windows" --component editor --prefix "$stage/$name" --strip >/dev/null
python3 -B "$root/packaging/notices.py" windows "$root" >"$stage/$name/THIRD-PARTY-NOTICES.txt"
(cd "$stage" && zip -qr "$out/$name.zip" "$name")

# shellcheck disable=SC2016  # NSIS fills it in
find "$stage/$name" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
    tr / '\134' >"$stage/removals.nsh"
LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$stage/$name" -DREMOVALS="$stage/removals.nsh" \
    -DOUTPUT="$out/$name-setup.exe" "$root/packaging/windows/installer.nsi"
ls "$out/$name"*
