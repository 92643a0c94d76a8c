#!/usr/bin/env bash
# Compiles all of Mote's own source for Windows. Nothing is linked or run: the libraries here are Linux's, and only their
# headers serve. Run it through `./dev test-windows`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Debian's headers, without the C library's beside them.
mkdir "$work/include"
ln -s /usr/include/{muParser*,plist} /usr/include/stb/* "$work/include"

cd "$root"
for room in $(git ls-files {core,editor,runtime,app,example}/'*.cpp' | sed 's|[^/]*$||' | sort -u); do
    # Highway includes a pass once for each target, so those go alone.
    { grep -L HWY_TARGET_INCLUDE "$room"*.cpp || true; } | sed 's/.*/#include "&"/' >"$work/${room//\//_}.cpp"
done
# This does not mix with its neighbours.
sed -i '/windows.cpp/d' "$work"/*.cpp
printf '%s\n' "$work"/*.cpp core/sim/{,*/}*_pass.cpp core/platform/windows.cpp |
    xargs -P "$(nproc)" -I '{}' x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Wconversion -Werror -c -Wa,-mbig-obj -o /dev/null \
        -I . -I include -isystem .deps/include -isystem "$work/include" -DHWY_COMPILE_ONLY_STATIC -DGLFW_INCLUDE_NONE \
        -DIMGUI_DEFINE_MATH_OPERATORS -DMOTE_VERSION='"0"' -Dmote_core_EXPORTS '{}'
echo "All source compiles with MinGW."
