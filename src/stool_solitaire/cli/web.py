"""`stool web`: serve or export the phone app."""

import errno
import threading
import webbrowser
from pathlib import Path

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.options import BadInputError, WholeNumber, refuse_together
from stool_solitaire.cli.output import notice
from stool_solitaire.terminal.capabilities import can_show_suits
from stool_solitaire.web.export import NotOursError, export
from stool_solitaire.web.server import AppServer, lan_addresses

DEFAULT_PORT = 8152
BLACK, WHITE = "color(16)", "color(231)"  # Themes change the first sixteen colours, but not these.
OFFLINE_NEEDS_HTTPS = (
    "Browsers install an app for offline use only over HTTPS or on localhost. At this address the "
    "phone can play only while this command runs. To take it on the road, put the files from "
    "stool web --export DIR on any HTTPS host, such as GitHub Pages."
)


@click.command(short_help="Serve or export the phone app.")
@click.option(
    "--port", type=WholeNumber("a port", 0, 65535), help=f"Use this port, and not {DEFAULT_PORT}."
)
@click.option("--lan", is_flag=True, help="Serve the local network, and show a QR code.")
@click.option(
    "--export",
    "folder",
    type=click.Path(file_okay=False),
    metavar="DIR",
    help="Write the app as a static site.",
)
def web(port: int | None, lan: bool, folder: str | None) -> None:
    """\b
    Examples:
      stool web
      stool web --lan
      stool web --export site

    Opens the phone app in your browser. A browser keeps its games by address, port included.
    """
    refuse_together(export=folder, lan=lan)
    refuse_together(export=folder, port=port)
    if folder == "":
        raise BadInputError("--export needs a folder's name; the current folder is called .")
    if folder:
        _export(Path(folder))
    else:
        _serve(DEFAULT_PORT if port is None else port, lan)


def _export(folder: Path) -> None:
    try:
        export(folder)
    except NotOursError as error:
        raise BadInputError(f"{error}. Nothing was written; choose an empty folder") from None
    notice(f"The app is in {folder.resolve()}, ready for any HTTPS host.")


def _serve(port: int, lan: bool) -> None:
    try:
        server = AppServer("0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        cause = (
            "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        )
        raise click.ClickException(f"port {port} {cause}. Choose another with --port.") from None
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        click.echo(f"Stool Solitaire is at {address}")
        if lan:
            _invite_phone(server.server_port)
        else:  # A text browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        notice("Press Ctrl-C to stop.")
        server.serve_forever()


def _print_code(address: str) -> None:
    """Draw a QR code in its own black and white, since a light terminal would invert it."""
    import segno
    from rich.console import Console
    from rich.text import Text

    code = segno.make(address, micro=False).matrix_iter(border=2)
    rows = [[BLACK if is_dark else WHITE for is_dark in row] for row in code]
    if can_show_suits():
        halves = zip(rows[::2], [*rows[1::2], rows[-1]], strict=True)
        lines = [[("▀", " on ".join(cell)) for cell in zip(*pair, strict=True)] for pair in halves]
    else:
        lines = [[("  ", f"on {colour}") for colour in row] for row in rows]
    # Rich also colours old Windows consoles, which would show escape codes as text.
    console = Console(force_terminal=True, color_system="256", no_color=False, soft_wrap=True)
    for line in lines:
        console.print(Text.assemble(*line))


def _invite_phone(port: int) -> None:
    addresses = [f"http://{host}:{port}/" for host in lan_addresses()]
    if addresses:
        click.echo(f"On a phone on the same network, open {' or '.join(addresses)}\n")
        _print_code(addresses[0])
    else:
        notice("This computer is on no network that a phone could reach.")
    output.paragraphs(["", OFFLINE_NEEDS_HTTPS])
