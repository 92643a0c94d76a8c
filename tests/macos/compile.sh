#!/usr/bin/env bash
# Compiles all of Mote's own source for Apple Silicon, against macOS's headers and libc++. Nothing is linked or run: the
# libraries here are Linux's, and only their headers serve. Run it through `./dev test-macos`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ZIG_GLOBAL_CACHE_DIR=$work/cache ZIG_LOCAL_CACHE_DIR=$work/cache

# Debian's headers, without the C library's beside them.
mkdir "$work/include"
ln -s /usr/include/{muParser*,plist} /usr/include/stb/* "$work/include"

cd "$root"
for room in $(git ls-files {core,editor,runtime,app/cli,app/window,example}/'*.cpp' | sed 's|[^/]*$||' | sort -u); do
    # Highway includes a pass once for each target, so those go alone.
    { grep -L HWY_TARGET_INCLUDE "$room"*.cpp || true; } | sed 's/.*/#include "&"/' >"$work/${room//\//_}.cpp"
done
printf '%s\n' "$work"/*.cpp core/sim/{,*/}*_pass.cpp app/*.cpp |
    xargs -P "$(nproc)" -I '{}' .deps-cross/macos/bin/zig c++ -target aarch64-macos.13.0 -std=c++20 -O0 -g0 -fno-sanitize=all \
        -Wall -Wextra -Wconversion -Wno-sign-conversion -Werror -I . -I include -isystem .deps/include -isystem "$work/include" \
        -DGLFW_INCLUDE_NONE -DIMGUI_DEFINE_MATH_OPERATORS -DHWY_COMPILE_ONLY_STATIC -DMOTE_VERSION='"0"' -c '{}' -o "$work/out.o"
python3 -c 'import plistlib, sys; plistlib.load(open(sys.argv[1], "rb"))' packaging/macos/Info.plist.in
echo "All source compiles for macOS."
