"""Prints the licence of everything that a package carries and that is not Mote's own.

usage: notices.py linux CHECKOUT LIBRARY_FOLDER
       notices.py windows CHECKOUT
       notices.py web CHECKOUT
"""

import json
import sys
from pathlib import Path
from typing import Any

# What is compiled in, and so is no file in the library folder.
CONDA_HEADERS = {"cli11", "libhwy", "nlohmann_json", "utfcpp"}
# These packages have no licence file.
LICENCE_IN_HEADER = {"utfcpp": "include/utf8.h"}
FONTS = ["fonts-inter", "fonts-jetbrains-mono", "fonts-material-design-icons-iconfont"]
DEBIAN_LIBRARIES = {"libmuparser": "libmuparser-dev", "libplist-2": "libplist-dev"}
# What the WebAssembly has of the C and C++ libraries.
WEB_LIBRARIES = ["wasi-libc", "libc++-19-dev-wasm32"]
COMMON_LICENCES = ["Apache-2.0", "GPL-3", "LGPL-2.1"]
# In sources.txt: what only the tests use, the fonts, and the licence of those that have no file named for one.
NOT_LIBRARIES = {"doctest", "icons", "inter", "mono"}
LICENCE_IN_SOURCE = {"iconv": ["LICENSE"], "jpeg": ["LICENSE.md", "README.ijg"], "utfcpp": ["utf8.h"]}
# The parts of MinGW that end up in a Windows program.
COMPILER_PARTS = ("mingw-w64-ucrt-x86_64-crt", "mingw-w64-ucrt-x86_64-winpthreads")


def section(title: str, files: list[Path]) -> None:
    if not files:
        sys.exit(f"no licence was found for {title}")
    print(f"\n{'=' * 100}\n{title}\n{'=' * 100}\n")
    for file in files:
        print(file.read_text(errors="replace"))


def debian_section(package: str) -> None:
    section(package, [Path("/usr/share/doc", package, "copyright")])


def conda_packages(prefix: Path) -> list[dict[str, Any]]:
    return [json.loads(record.read_text()) for record in sorted((prefix / "conda-meta").glob("*.json"))]


def conda_section(prefix: Path, package: dict[str, Any]) -> None:
    files = sorted(file for file in Path(package["extracted_package_dir"], "info/licenses").rglob("*") if file.is_file())
    if package["name"] in LICENCE_IN_HEADER:
        files = [prefix / LICENCE_IN_HEADER[package["name"]]]
    section(f"{package['name']} {package['version']} ({package['license']})", files)


def linux(root: Path, folder: Path) -> None:
    print("Mote comes with the software and the fonts below. Its libraries are in lib/mote, and can be replaced there.")
    print("They are unchanged builds of conda-forge and Debian 12, which publish their source.")
    unowned = {file.name for file in folder.iterdir()}
    for package in conda_packages(root / ".deps"):
        owned = unowned & {Path(file).name for file in package["files"]}
        if owned or package["name"] in CONDA_HEADERS:
            unowned -= owned
            conda_section(root / ".deps", package)
    for name in sorted({DEBIAN_LIBRARIES[name.split(".")[0]] for name in unowned}) + ["libstb-dev"]:
        debian_section(name)


def windows(root: Path) -> None:
    print("Mote comes with the software and the fonts below, built from the source at each address.")
    print("GNU libiconv (LGPL-2.0-or-later) and libplist (LGPL-2.1-or-later) are DLLs, which can be replaced.")
    print("This software is based in part on the work of the Independent JPEG Group.")
    for row in (root / "third_party/sources.txt").read_text().splitlines():
        name, address = row.split()[0], row.split()[-1]
        if name == "#" or name in NOT_LIBRARIES:
            continue
        source = root / ".deps-cross/sources" / name
        patterns = LICENCE_IN_SOURCE.get(name, ["LICENSE*", "COPYING", "PATENTS"])
        section(f"{name}: {address}", [file for pattern in patterns for file in sorted(source.glob(pattern)) if file.is_file()])
    compiler = root / ".deps-cross/windows"
    section("libgcc and libstdc++ (GPL-3.0 with this exception)", [compiler / "share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"])
    for package in conda_packages(compiler):
        if package["name"].startswith(COMPILER_PARTS):
            conda_section(compiler, package)
    debian_section("nsis-common")


def web(root: Path) -> None:
    print("The WebAssembly, and the JavaScript that is made from it, have parts of the software below.")
    for package in conda_packages(root / ".deps"):
        if package["name"] == "libhwy":
            conda_section(root / ".deps", package)
    for name in WEB_LIBRARIES:
        debian_section(name)


def main(system: str, root: str, *folder: str) -> None:
    if system == "web":
        return web(Path(root))
    if system == "windows":
        windows(Path(root))
    else:
        linux(Path(root), Path(*folder))
    for name in FONTS + WEB_LIBRARIES:
        debian_section(name)
    for name in COMMON_LICENCES:
        section(name, [Path("/usr/share/common-licenses", name)])


if __name__ == "__main__":
    main(*sys.argv[1:])
