"""Serves the preview on loopback, and tells each open page when to reload."""

import sys
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from matchups.errors import MatchupsError
from matchups.site.preview.state import Preview
from matchups.site.routes import HOME, NOT_FOUND

ADDRESS = "127.0.0.1"
_EVENTS = "__reload"
# We keep our own table of media types, because on Windows other programs can change the system's.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
}
# A browser allows a site six connections, so only the tabs in sight keep one open.
_RELOAD_SCRIPT = """<script>{
let events;
const listen = () => {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/%s?%s");
  events.onmessage = () => { events.close(); location.reload(); };
};
document.addEventListener("visibilitychange", listen);
listen();
}</script>"""
_ERROR_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>A mistake to fix</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><main style="font: 1rem/1.5 system-ui; margin: 2rem"><h1>A mistake to fix</h1>
<pre style="white-space: pre-wrap">%s</pre><p>This page follows your next save.</p></main>"""


class PreviewServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, preview: Preview, port: int) -> None:
        self.preview = preview
        try:
            super().__init__((ADDRESS, port), _Handler)
        except OSError as error:
            raise MatchupsError(
                f"Cannot listen on port {port} ({error.strerror}). Choose another with --port."
            ) from None


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the data's mistakes."""

    def do_GET(self) -> None:
        # A page from elsewhere could otherwise read the preview, by pointing its own name at loopback.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (ADDRESS, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only to localhost")
            return
        address = urlsplit("/" + self.path.lstrip("/"))
        path = unquote(address.path).removeprefix("/") or HOME
        if path == _EVENTS:
            self._send_reload(address.query)
        else:
            self._send_file(path)

    do_HEAD = do_GET

    def _send_file(self, path: str) -> None:
        preview = self.server.preview
        # This is read first, so that a save while the page is being made still makes it reload.
        version = preview.version
        status = HTTPStatus.OK
        try:
            content = preview.file(path)
            if content is None:
                status = HTTPStatus.NOT_FOUND
                content = preview.file(NOT_FOUND) or b""
        except MatchupsError as error:
            status = HTTPStatus.INTERNAL_SERVER_ERROR
            content = (_ERROR_PAGE % escape(str(error))).encode(errors="replace")
        suffix = PurePosixPath(path).suffix if status == HTTPStatus.OK else ".html"
        if suffix == ".html":
            content += (_RELOAD_SCRIPT % (_EVENTS, version)).encode()
        self._begin(status, {"Content-Type": _TYPES[suffix.lower()], "Content-Length": str(len(content))})
        if self.command == "GET":
            self.wfile.write(content)

    def _send_reload(self, version: str) -> None:
        self._begin(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        self.wfile.write(b"retry: 500\n\n")
        while not self.server.preview.wait_for_other_than(version, seconds=10):
            # Writing is the only way to learn that the page has gone.
            self.wfile.write(b":\n\n")
        self.wfile.write(b"data: reload\n\n")

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (headers | {"Cache-Control": "no-store"}).items():
            self.send_header(name, value)
        self.end_headers()
