"""Serve the app from memory, so that no request can reach a file on the disk."""

import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import PurePosixPath
from typing import Any

import ifaddr

from stool_solitaire.web import site

# The page carries the rest of its policy itself, for hosts that set no headers.
HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}


class _Handler(BaseHTTPRequestHandler):
    server: "AppServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 30

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", site.MEDIA_TYPES[PurePosixPath(name).suffix])
        self.send_header("Content-Length", str(len(content)))
        for header in (HEADERS | (FOR_EVER if site.is_versioned(name) else {})).items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: the terminal has a QR code to show."""


class AppServer(ThreadingHTTPServer):
    """Serves the site's files from memory."""

    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.
    request_queue_size = 64

    def __init__(self, host: str, port: int) -> None:
        self.files = site.files()
        super().__init__((host, port), _Handler)

    def server_bind(self) -> None:
        # HTTPServer would also look up the host's name, which can hang when there is no signal.
        socketserver.TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report any error but a lost connection."""
        if not isinstance(sys.exception(), OSError):  # Phones drop connections all the time.
            super().handle_error(request, client_address)


def lan_addresses() -> list[str]:
    """Return this computer's addresses, those of a typical home network first."""
    hosts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [
        host
        for host in hosts
        if isinstance(host, str)
        and not (ip_address(host).is_loopback or ip_address(host).is_link_local)
    ]
    return sorted(
        usable, key=lambda host: (not host.startswith("192.168."), not host.startswith("10."))
    )
