from pathlib import Path

import click

from stool_solitaire.cli.errors import BadInputError, refuse_together
from stool_solitaire.cli.options import WholeNumber
from stool_solitaire.cli.output import notice

DEFAULT_PORT = 8152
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
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the app as a static site.",
)
def web(port: int | None, lan: bool, folder: Path | None) -> None:
    """\b
    Examples:
      stool web
      stool web --lan
      stool web --export site

    Opens the phone app in your browser. A browser keeps its games by address, port included.
    """
    refuse_together(export=folder, lan=lan)
    refuse_together(export=folder, port=port)
    if folder:
        _export(folder)
    else:
        _serve(DEFAULT_PORT if port is None else port, lan)


def _export(folder: Path) -> None:
    from stool_solitaire.web.site import NotOursError, export

    try:
        export(folder)
    except NotOursError as error:
        raise BadInputError(f"{error}. Nothing was written; choose an empty folder") from None
    notice(f"The app is in {folder.resolve()}, ready for any HTTPS host.")


def _serve(port: int, lan: bool) -> None:
    import errno
    import threading
    import webbrowser

    from stool_solitaire.web.server import AppServer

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


def _invite_phone(port: int) -> None:
    import segno

    from stool_solitaire.cli import output
    from stool_solitaire.terminal.capabilities import can_show_suits
    from stool_solitaire.web.server import lan_addresses

    addresses = [f"http://{host}:{port}/" for host in lan_addresses()]
    if addresses:
        click.echo(f"On a phone on the same network, open {' or '.join(addresses)}\n")
        segno.make(addresses[0], micro=False).terminal(compact=can_show_suits(), border=2)
    else:
        notice("This computer is on no network that a phone could reach.")
    output.paragraphs(["", OFFLINE_NEEDS_HTTPS])
