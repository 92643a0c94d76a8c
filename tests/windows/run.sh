#!/usr/bin/env bash
# Installs the Windows package under Wine, tests it there, and uninstalls it. Run it through `./dev test-windows`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
# Without the overrides, Wine would look for Mono and Gecko, and add Mote to this machine's menus.
export WINEPREFIX=$work/wine WINEDEBUG=-all,err+virtual WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver -k; wineserver -w; rm -rf "$work"' EXIT

fail() {
    echo "test-windows: $*" >&2
    exit 1
}

registry() { wine reg query 'HKCU\Software' /s | tr -d '\r'; }

mkdir "$WINEPREFIX"
wineserver -p
wine wineboot --init >/dev/null 2>&1
# Wine's desktop would else start with each program, and hold that program's output open for 20 seconds.
wine start /min notepad >/dev/null 2>&1
mkdir -p "$WINEPREFIX/dosdevices/unc/studio/art"
drive=$WINEPREFIX/drive_c
user=$drive/users/$(id -un)
folder="$drive/My Tools/粒子 编辑器"
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Mote.lnk"

echo "Installing"
wine reg add 'HKCU\Software\Classes\.pex' /ve /d Other.Editor /f >/dev/null
# The folder must come last and have no quotes, so each word is an argument.
wine "$root"/build/packages/mote-*-setup.exe /S '/D=C:\My' 'Tools\粒子' '编辑器'
[[ -f $shortcut ]] || fail "there is no Start menu entry"
[[ $(wine reg query 'HKCU\Software\Classes\.pex' /ve) == *Other.Editor* ]] || fail "another program's file type was taken"
python3 -m zipfile -e "$root"/build/packages/mote-*-windows-x86_64.zip "$work/zip"
diff -r --exclude=uninstall.exe "$work"/zip/* "$folder" || fail "the .zip and the installer differ"
python3 -B "$root/tests/windows/programs.py" "$folder"
[[ $(wine "$folder/mote.exe" presets | grep -cx 'fire.*') -ge 1 ]] || fail "the output cannot be piped"

echo "Files and saving"
wine "$root/build-windows/bin/mote_tests.exe" | tee "$work/log"
grep -q 'Status: SUCCESS' "$work/log"

if [[ -f $root/../shared/check ]]; then
    cat >"$work/mote" <<END
#!/bin/bash
exec wine "$folder/mote.exe" "\${@/#\//Z:/}"
END
    chmod +x "$work/mote"
    python3 "$root/../shared/check" "$work/mote"
    python3 "$root/../shared/check" "$work/mote" creator exports reports
fi

echo "The window"
# Windows reads a user's file types together with the machine's, and Wine only the machine's.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
export MOTE_WINDOWS_EDITOR=$folder/mote-editor.exe MOTE_WINDOWS_SETTINGS=$user/AppData/Roaming/Mote
"$root/build/bin/mote_tests" --no-skip '--source-file=*tests/wine/*' | tee "$work/log"
grep -Eq 'test cases: +[1-9]' "$work/log"

echo "Uninstalling"
echo mine >"$folder/docs/notes.txt"
[[ $(registry) == *Mote.Effect* ]] || fail "the registry cannot be read"
wine "$folder/uninstall.exe" /S
# It goes on as a copy of itself, whose last step is to remove this key.
for _ in {1..100}; do
    wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Mote' >/dev/null 2>&1 || break
    sleep 0.2
done
[[ $(find "$folder" -type f) == "$folder/docs/notes.txt" ]] || fail "these are left: $(find "$folder" -type f)"
[[ ! -e $shortcut ]] || fail "the Start menu entry is left"
[[ -f $MOTE_WINDOWS_SETTINGS/settings.json ]] || fail "the user's settings are gone"
! registry | grep -E '\\Mote|Mote\.Effect|\.plist$' || fail "those are left in the registry"
echo "The Windows package passes."
