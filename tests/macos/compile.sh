#!/usr/bin/env bash
# Compiles all of Mote's own source for Apple Silicon, against macOS's headers and libc++. Nothing is linked or run: the
# libraries here are Linux's, and only their headers serve. Run it through `./dev test-macos`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
headers=.deps-cross/macos

# Debian's headers, without the C library's beside them.
mkdir "$work/include"
ln -s /usr/include/{muParser*,plist} /usr/include/stb/* "$work/include"

# compile OPTION...: each file that is named on the input.
compile() {
    xargs -d '\n' -P "$(nproc)" -n 1 clang++-19 -target arm64-apple-macos13.3 -std=c++20 -nostdlibinc \
        -Wall -Wextra -Wconversion -Wno-sign-conversion -Werror -I . -I include -isystem $headers/include/c++/v1 \
        -isystem .deps/include -isystem "$work/include" -idirafter $headers/lib/zig/libc/include/any-macos-any \
        -DGLFW_INCLUDE_NONE -DIMGUI_DEFINE_MATH_OPERATORS -DHWY_COMPILE_ONLY_STATIC -DMOTE_VERSION='"0"' "$@"
}

cd "$root"
mkdir "$work"/{low,high}
for folder in $(find core editor runtime app/*/ example -name '*.cpp' -printf '%h\n' | sort -u); do
    [[ $folder =~ ^(core/(base|image|motefx|platform|sim)|runtime/(c|pool|web)|example) ]] && level=low || level=high
    find "$folder" -maxdepth 1 -name '*.cpp' ! -name '*_pass.cpp' -printf '#include "%p"\n' | sort >"$work/$level/${folder//\//_}.cpp"
done
# Only the vector code can fail as late as in making machine code, which would slow the rest.
find core runtime -name '*_pass.cpp' | compile -c -o /dev/null
printf '%s\n' "$work"/low/* app/*.cpp | compile -fsyntax-only
# The rooms from the model up all include these two, so they are read once.
printf '#include "%s"\n' core/base/error.h core/model/effect.h >"$work/common.h"
echo "$work/common.h" | compile -x c++-header -fpch-instantiate-templates -o "$work/common.pch"
printf '%s\n' "$work"/high/* | compile -fsyntax-only -include-pch "$work/common.pch"
python3 -c 'import plistlib, sys; plistlib.load(open(sys.argv[1], "rb"))' packaging/macos/Info.plist.in
echo "All source compiles for macOS."
