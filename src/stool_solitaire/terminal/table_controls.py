"""Keys and buttons on the full-screen table. An input acts at once; animation only follows it."""

from math import inf
from time import monotonic

from stool_solitaire.sitting import showing
from stool_solitaire.sitting.play import Message
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.controls import Controls
from stool_solitaire.words.actions import ACTIONS

_REVIEWING = ("back", "latest", "forward")
WHICH_KEYS = Message("Use Latin letters, or the arrows.", "slip")


class TableControls(Controls):
    """It also holds what a frame shows from the store, so that drawing never reads that."""

    screen = "full"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.reviewing = False  # Stays on at the last move, so that a held arrow plays nothing.
        self.shared: dict[str, str] = {}  # By the game's ID.
        self.copying = ""
        self.notices: list[str] = []
        self.all_notices: list[str] = []
        self.moved_from = sitting.play.position  # Where the game was until `moved_at`.
        self.moved_at = -inf
        self._shown = sitting.play, sitting.play.position
        self._read_store()
        self.take_note()

    @property
    def buttons(self) -> tuple[str, ...]:
        """The commands of the left, middle and right buttons, which the arrows also press."""
        play = self.sitting.play
        if self.sitting.autoplaying:
            return "slower", "pause", "faster"
        if self.reviewing:
            return _REVIEWING
        if play.over:
            return ()  # A key that is being held must not run on.
        return play.buttons

    def open_actions(self) -> dict[str, str]:
        """While the player looks back, the keys of the buttons step through the game."""
        found, play = super().open_actions(), self.sitting.play
        if self.reviewing:
            closed = {*play.buttons} - {"spread"} if play.rewound else {"draw"}
            found = {name: label for name, label in found.items() if name not in closed}
            found = {name: ACTIONS[name].label for name in _REVIEWING} | found
        return {name: label for name, label in found.items() if "full" in ACTIONS[name].screens}

    def press(self, key: str) -> None:
        """Do what a key does on the table."""
        names = self.actions_for(key)
        by_arrow = dict(zip(keys.ARROWS, self.buttons, strict=False))
        button = by_arrow.get("down" if "draw" in names else key)
        if name := button or keys.first_open(names, self.open_actions()):
            self.run(name)
        elif not key.isascii():
            self.sitting.play.message = WHICH_KEYS

    def run(self, name: str) -> None:
        """Run a command, unless it would ask the coach again for what is on its way."""
        if name == "share":
            self._share()
            self.sitting.once_reviewed(self._share)
        if not (self.sitting.thinking and name in ("hint", "winner")):
            super().run(name)
            self.reviewing &= name == "spread" or name not in ("latest", *self.sitting.play.buttons)

    def _share(self) -> None:
        self.copying = self.shared[self.sitting.play.saved.id] = showing.share_text(self.sitting)

    def catch_up(self) -> None:
        """Take up what another window has done. An open question was about the game before."""
        play = self.sitting.play
        self.sitting.catch_up()
        if self.sitting.play is not play:
            self.stack.dialogs.clear()

    def watch_the_clock(self) -> None:
        """Try any failed save again, and outside a game look out for a new day's deal."""
        saved = self.sitting.play.saved
        self.sitting.table.autosave.save()
        if saved.has_result or not (saved.has_begun or self.stack.top):
            self.sitting.catch_up()
            self._read_store()

    def take_note(self) -> None:
        """Take note of whatever has changed, after any input, timer or answer of the coach's."""
        sitting, play = self.sitting, self.sitting.play
        last_play, position = self._shown
        self._shown = play, play.position
        if play is not last_play:
            self.moved_from, self.moved_at = play.position, -inf
            self.reviewing = False
        elif play.position != position:
            self.moved_from, self.moved_at = position, monotonic()
        if play is not last_play or (play.over and play.position != position):
            self._read_store()
        # Looking back ends at a result, and when a line that was watched is left.
        has_left = play.over or play.saved.moves < position != play.position <= play.saved.moves
        self.reviewing = (
            play.rewound or (self.reviewing and not has_left)
        ) and not sitting.autoplaying
        self.result = showing.result(sitting)
        new_notices = showing.take_notices(sitting)
        self.notices += new_notices
        self.all_notices += new_notices

    def _read_store(self) -> None:
        self.suggestions = showing.suggestions(self.sitting)
