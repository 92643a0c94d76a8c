#!/usr/bin/env bash
# Makes the files that the mote program writes into its exports. usage: embed.sh FOLDER
set -euo pipefail

web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
out=$1
mkdir -p "$out"
"$web/page/build.sh" "$out"
"$web/creator/build.sh" "$out"
