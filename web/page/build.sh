#!/usr/bin/env bash
# Makes page.html, the review page with no effect in it yet. usage: build.sh FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
script=$("$here/../bundle.sh" "$here/main.ts" --minify --format=iife)
style=$("$here/../bundle.sh" "$here/page.css" --minify --target=safari15)

hash_of() { printf %b "$(printf %s "$1" | sha256sum | cut -c -64 | sed 's/../\\x&/g')" | base64; }

# Each of these words in the frame stands for a part. The parts are never searched, so they may hold anything.
while IFS= read -r line; do
    case $line in
    PAGE_SCRIPT) printf '<script>%s</script>\n' "$script" ;;
    PAGE_STYLE) printf '<style>%s</style>\n' "$style" ;;
    *SCRIPT_HASH*) printf '%s\n' "${line/SCRIPT_HASH/$(hash_of "$script")}" ;;
    *STYLE_HASH*) printf '%s\n' "${line/STYLE_HASH/$(hash_of "$style")}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$here/frame.html" >"$1/page.html"
