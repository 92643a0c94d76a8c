"""Checks what Windows reads from the installed programs before it starts them. usage: programs.py FOLDER"""

import struct
import sys
from pathlib import Path

WINDOWED, CONSOLE = 2, 3


def subsystem(program: bytes) -> int:
    (header,) = struct.unpack_from("<I", program, 0x3C)
    return int(struct.unpack_from("<H", program, header + 92)[0])


def main(folder: Path) -> None:
    for name, kind in {"mote.exe": CONSOLE, "mote-editor.exe": WINDOWED}.items():
        program = (folder / name).read_bytes()
        assert subsystem(program) == kind, f"{name} is the wrong kind of program"
        assert program.count(b"<assembly ") == 1, f"{name} must have one manifest"
        for setting in (b">PerMonitorV2<", b">UTF-8</activeCodePage>", b">true</longPathAware>"):
            assert setting in program, f"{name} lacks {setting!r}"
        for resource in ("GLFW_ICON", "ProductVersion", name):
            assert resource.encode("utf-16-le") in program, f"{name} lacks {resource}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
