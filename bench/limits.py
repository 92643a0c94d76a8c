"""Measures the time and memory that `mote info` takes on files near and past each limit.

usage: python3 bench/limits.py build/bin/mote
"""

import base64
import gzip
import json
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

MIB = 1 << 20
PLIST = (Path(__file__).parent.parent / "tests/data/inputs/clean.plist").read_bytes()


def plist_with(entries: bytes) -> bytes:
    return PLIST.replace(b"</dict>", entries + b"</dict>")


def embedding(image: bytes) -> bytes:
    return plist_with(b"<key>textureImageData</key><string>%s</string>" % base64.b64encode(gzip.compress(image, 1)))


def png(side: int, shade: int = 0, rows: int | None = None) -> bytes:
    def chunk(tag: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes([shade]) * (4 * side)) * (rows or side), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def effect(layers: list[dict[str, object]]) -> bytes:
    return json.dumps({"format": "mote", "version": 1, "layers": layers}).encode()


def keys_filling(size: int) -> bytes:
    return plist_with(b"".join(b"<key>%08d</key><string>%s</string>\n" % (i, b"x" * 163) for i in range(size // 200)))


def large_images(count: int) -> bytes:
    images = (base64.b64encode(png(4096, shade)).decode() for shade in range(count))
    return effect([{"maxParticles": 1, "texture": {"source": "embedded", "data": data}} for data in images])


CASES: dict[str, Callable[[], bytes]] = {
    "a plist of 1.3 MB": lambda: keys_filling(1_300_000),
    "a plist of 13 MB": lambda: keys_filling(13_000_000),
    "a plist of 63 MiB": lambda: keys_filling(63 * MIB),
    "JSON of 1.3 MB": lambda: json.dumps({"maxParticles": 1} | {str(i): "x" * 188 for i in range(6_500)}).encode(),
    "JSON of 13 MB": lambda: json.dumps({"maxParticles": 1} | {str(i): "x" * 188 for i in range(65_000)}).encode(),
    "four images of 4,096 pixels": lambda: large_images(4),
    "past: a file of 65 MiB": lambda: keys_filling(65 * MIB),
    "past: an image of 20,000 pixels": lambda: embedding(png(20_000, rows=1)),
    "past: gzip that inflates to 1 GiB": lambda: embedding(bytes(1024 * MIB)),
    "past: a PNG that inflates to 1 GiB": lambda: embedding(png(16, rows=16 * MIB)),
    "past: XML nested 9,000,000 deep": lambda: plist_with(b"<array>" * 9_000_000),
    "past: JSON nested 60,000,000 deep": lambda: b"[" * 60_000_000,
    "past: 9,000,000 values": lambda: plist_with(b"<true/>" * 9_000_000),
    "past: 300,000 layers": lambda: effect([{"maxParticles": 1}] * 300_000),
    "past: five images of 4,096 pixels": lambda: large_images(5),
    "past: 2,000,000,000 particles": lambda: effect([{"maxParticles": 2_000_000_000}]),
}


def main(mote: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file, figures = Path(folder, "case"), Path(folder, "figures")
        for name, make in CASES.items():
            file.write_bytes(make())
            command = ["/usr/bin/time", "-q", "-f", "%e %M", "-o", str(figures), mote, "info", str(file)]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            seconds, kibibytes = figures.read_text().split()
            said = [line.split("case: ")[-1] for line in (done.stderr + done.stdout).splitlines() if "error" in line or "limit" in line]
            print(f"{name:38}{seconds:>6} s{int(kibibytes) // 1024:5} MiB  {said[0][:110] if said else 'opens'}")


if __name__ == "__main__":
    main(sys.argv[1])
