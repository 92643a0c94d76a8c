"""Bundles scripts against web/src, and serves them from a folder."""

import functools
import os
import shutil
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent


def write_pages(scripts: Sequence[Path], folder: Path, *options: str, head: str = "") -> None:
    """Makes NAME.html for each NAME.js, with the WebAssembly beside them. `options` are esbuild's."""
    bundle = [ROOT / "web/bundle.sh", *scripts, f"--outdir={folder}", "--format=esm", "--target=es2022"]
    environment = os.environ | {"NODE_PATH": str(ROOT / "third_party/node_modules")}
    subprocess.run([*map(str, bundle), f"--tsconfig={ROOT}/web/tsconfig.json", *options], env=environment, check=True)
    for script in scripts:
        (folder / f"{script.stem}.html").write_text(
            f'<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">{head}'
            f'<script type="module" src="{script.stem}.js"></script>'
        )
    for wasm in (ROOT / "build-web/compiled").glob("*.wasm"):
        shutil.copy(wasm, folder)


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # These give the page a finer clock.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Gives its address, which only this machine can reach."""
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
