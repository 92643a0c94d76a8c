#!/usr/bin/env bash
# Makes a .tar.gz and a .deb of the build, in build/packages/. Run it through `./dev package`.
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
version=$("$root/build/bin/mote" --version | cut -d ' ' -f 2)
name=mote-$version-linux-$(uname -m)
out=$root/build/packages
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$out"
rm -f "$out"/*-linux-* "$out"/*.deb
chmod 755 "$stage"

cmake --install "$root/build" --prefix "$stage/usr" --strip >/dev/null
gzip -9n "$stage/usr/share/man/man1/mote.1"
python3 "$root/packaging/notices.py" linux "$root" "$stage/usr/lib/mote" >"$stage/usr/share/doc/mote/THIRD-PARTY-NOTICES"
cp "$root/LICENSE" "$stage/usr/share/doc/mote/copyright"
tar -C "$stage" --owner=0 --group=0 --transform "s,^usr,$name," -czf "$out/$name.tar.gz" usr

# GLFW opens the window system's libraries at run time, so no tool can list these.
architecture=$(dpkg --print-architecture)
mkdir "$stage/DEBIAN"
cat >"$stage/DEBIAN/control" <<END
Package: mote
Version: $version
Architecture: $architecture
Maintainer: The Mote project
Section: graphics
Priority: optional
Installed-Size: $(du -sk "$stage/usr" | cut -f 1)
Depends: libc6 (>= 2.36), libstdc++6 (>= 12), libgomp1, libgl1, libegl1, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2
Recommends: fontconfig, xdg-utils, fonts-wqy-microhei, libgl1-mesa-dri
Description: particle editor for cocos2d games
 Opens plists, pex and Solar2D files, shows them as each engine will, checks and
 fixes them, and bakes any effect to a sprite sheet.
END
dpkg-deb --root-owner-group -Zgzip --build "$stage" "$out/mote_${version}_$architecture.deb" >/dev/null
ls "$out/$name.tar.gz" "$out"/*.deb
