#!/usr/bin/env bash
# Installs both packages outside the checkout and uses them as an ordinary user, with the checkout out of sight. Then
# builds the example against the installed library, and against a fetched one. Run it through `./dev test-package`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
quickly=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS=-DHWY_COMPILE_ONLY_STATIC)

# use PREFIX
use() {
    local home=$work/home-$RANDOM hide=(unshare --map-root-user --mount) user=(unshare --user --map-user=1000)
    install -d -m 777 "$home"
    install -m 755 "$root/tests/package/use.sh" "$work"
    if ((EUID == 0)); then
        hide=(unshare --mount)
        user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
    fi
    # shellcheck disable=SC2016
    (cd "$home" && "${hide[@]}" sh -c 'mount -t tmpfs none "$0" && exec "$@"' "$root" \
        "${user[@]}" env -i HOME="$home" PATH="$1/bin:/usr/bin:/bin" xvfb-run -a -s '-screen 0 1280x720x24 -noreset' "$work/use.sh" "$root")
    desktop-file-validate "$1/share/applications/mote.desktop"
    man -l "$1/share/man/man1/mote.1.gz" | grep -c 'particle editor' >/dev/null
    grep -q 'Dear ImGui\|Omar Cornut' "$1/share/doc/mote/THIRD-PARTY-NOTICES"
    [[ -s $1/share/icons/hicolor/scalable/apps/mote.svg && -s $1/share/doc/mote/LICENSE ]]
    XDG_DATA_HOME=$1/share update-mime-database "$1/share/mime"
    grep -q '\*.mote.json' "$1/share/mime/globs2"
}

# example NAME [CMAKE OPTION...]
example() {
    local folder=$work/$1
    cmake -S "$root/example" -B "$folder" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
    cmake --build "$folder" >/dev/null
    "$folder/example" "$root/presets/grinder.mote.json" "$folder.ppm" | grep -E '^[1-9][0-9]* particles, [1-9][0-9]* bounces$'
    (($(tr -d '\0' <"$folder.ppm" | wc -c) > 1000))
    if ldd "$folder/example" | grep -E 'libGL|libEGL|glfw|imgui|libX11'; then exit 1; fi
}

echo "The archive:"
mkdir "$work/some where"
tar -xzf "$root"/build/packages/mote-*-linux-*.tar.gz -C "$work/some where" --strip-components=1
use "$work/some where"

echo "The Debian package:"
apt-get install --simulate "$root"/build/packages/mote_*.deb >/dev/null
mkdir -p "$work/root/var/lib/dpkg"
PATH=$PATH:/usr/sbin:/sbin dpkg --root="$work/root" --log=/dev/null --force-not-root --force-depends --install "$root"/build/packages/mote_*.deb >/dev/null 2>&1
use "$work/root/usr"

echo "The example, with find_package:"
example installed -DCMAKE_PREFIX_PATH="$work/some where"

echo "The example, with FetchContent:"
git init -q -b main "$work/mote.git"
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - --ignore-failed-read -c | tar -C "$work/mote.git" -x
git -C "$work/mote.git" add -A
git -C "$work/mote.git" -c user.name=test -c user.email=test@example.invalid commit -qm test
example fetched -DMOTE_GIT_URL="file://$work/mote.git" -DCMAKE_PREFIX_PATH="$root/.deps" "${quickly[@]}"
if grep -E '^(imgui|glfw3|glad)_DIR' "$work/fetched/CMakeCache.txt"; then exit 1; fi
cmp "$work/installed.ppm" "$work/fetched.ppm"

# c_example NAME [CMAKE OPTION...]
c_example() {
    local folder=$work/$1 program
    cmake -S "$root/example/c" -B "$folder" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
    cmake --build "$folder" >/dev/null
    for program in example example_shared; do
        "$folder/$program" "$work/coins.motefx" | grep -x '10 coins arrived, in at most 1 draw call a frame'
    done
    # Nothing but the runtime and the C library.
    if ldd "$folder/example_shared" | grep -vE 'linux-vdso|ld-linux|lib[cm]\.so|libmote_runtime'; then exit 1; fi
}

"$work/some where/bin/mote" convert coin-collect "$work/coins.motefx" >/dev/null
echo "The C example, with find_package:"
c_example c-installed -DCMAKE_PREFIX_PATH="$work/some where"

echo "The C example, with FetchContent and only Highway to find:"
mkdir -p "$work/highway/include"
cp -r "$root/.deps/include/hwy" "$work/highway/include"
c_example c-fetched -DMOTE_GIT_URL="file://$work/mote.git" -DCMAKE_PREFIX_PATH="$work/highway" "${quickly[@]}"
if grep -E '^[A-Za-z0-9_-]+_DIR:PATH=' "$work/c-fetched/CMakeCache.txt" | grep -vE '^(FETCHCONTENT|HIGHWAY|MOTE_WEB)'; then exit 1; fi
