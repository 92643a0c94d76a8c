"""Prints the licence of everything that a package carries and that is not Mote's own.

usage: notices.py CONDA_PREFIX LIBRARY_FOLDER
"""

import json
import sys
from pathlib import Path

# What is compiled in, and so is no file in the library folder.
CONDA_HEADERS = {"cli11", "nlohmann_json", "utfcpp"}
# These packages have no licence file.
LICENCE_IN_HEADER = {"utfcpp": "include/utf8.h"}
DEBIAN_COMPILED_IN = ["libstb-dev", "fonts-inter", "fonts-material-design-icons-iconfont"]
DEBIAN_LIBRARIES = {"libmuparser": "libmuparser-dev", "libplist-2": "libplist-dev"}
COMMON_LICENCES = ["Apache-2.0", "LGPL-2.1"]


def section(title: str, files: list[Path]) -> None:
    if not files:
        sys.exit(f"no licence was found for {title}")
    print(f"\n{'=' * 100}\n{title}\n{'=' * 100}\n")
    for file in files:
        print(file.read_text(errors="replace"))


def main(prefix: Path, folder: Path) -> None:
    print("Mote comes with the software and the fonts below. Its libraries are in lib/mote, and can be replaced there.")
    print("They are unchanged builds of conda-forge and Debian 12, which publish their source.")
    unowned = {file.name for file in folder.iterdir()}
    for record in sorted((prefix / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        owned = unowned & {Path(file).name for file in package["files"]}
        if owned or package["name"] in CONDA_HEADERS:
            unowned -= owned
            licences = Path(package["extracted_package_dir"], "info/licenses")
            files = sorted(file for file in licences.rglob("*") if file.is_file())
            if package["name"] in LICENCE_IN_HEADER:
                files = [prefix / LICENCE_IN_HEADER[package["name"]]]
            section(f"{package['name']} {package['version']} ({package['license']})", files)
    for name in sorted({DEBIAN_LIBRARIES[name.split(".")[0]] for name in unowned}) + DEBIAN_COMPILED_IN:
        section(name, [Path("/usr/share/doc", name, "copyright")])
    for name in COMMON_LICENCES:
        section(name, [Path("/usr/share/common-licenses", name)])


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
