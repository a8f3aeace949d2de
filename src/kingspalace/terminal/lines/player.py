"""The conversation: what is said when, and what a typed line does."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing

from kingspalace.terminal import wording
from kingspalace.terminal.commands import Command, Urgency, claim_news, commands
from kingspalace.terminal.concurrency import until_one_ends
from kingspalace.terminal.connection import Connection
from kingspalace.terminal.english.speech import in_words
from kingspalace.terminal.lines.choosing import MoveList
from kingspalace.terminal.registry import display_of
from kingspalace.terminal.review import review_sections
from kingspalace.terminal.scene import Scene, harmless
from kingspalace.terminal.transport import Message

_HELP = (
    "Type the number of a move, or say the move in your own words. "
    "Other words: hint, table, list, rules, log, undo, menu, help, quit."
)


class LinePlayer:
    """A line is read only once the last has been answered, so lines that are typed ahead, or piped, keep step."""

    def __init__(self, connection: Connection, read: Callable[[], Awaitable[str | None]]) -> None:
        self.scene = Scene()
        self._connection = connection
        self._read = read
        self._is_ready = asyncio.Event()
        self._shown: object = None
        self._offers: list[Message] = []
        self._at = 0
        self._moves = MoveList(self.scene)
        self._unconfirmed: Command | None = None

    async def run(self) -> None:
        await until_one_ends(self._follow(), self._listen())

    def _say(self, *lines: str) -> None:
        for line in lines:
            print(in_words(line), flush=True)

    def _say_sections(self, sections: list[Message]) -> None:
        for section in sections:
            self._say("", f"{section['title']}:", *section["lines"])

    def _say_commands(self, listed: list[Command]) -> None:
        self._say(*(f'{command.label}: type "{command.word}".' for command in listed))

    async def _follow(self) -> None:
        async with aclosing(self._connection.messages()) as messages:
            async for message in messages:
                self._take(message)

    def _take(self, message: Message) -> None:
        scene, rules = self.scene, self.scene.rules
        self._say(*scene.take(message))
        if scene.rules != rules:
            self._say(f"{scene.rules['title']}.", *(rule["sentence"] for rule in scene.rules["unusual"]), _HELP)
        if message["type"] == "review":
            self._say_sections(review_sections(scene.review))
        # A table's message comes just before its game's, and the two are announced together.
        is_settled = scene.table.get("phase") == "lobby" or (
            scene.has_cards and (scene.table["phase"] == "over") == bool(scene.view["result"])
        )
        announced = commands(scene, Urgency.OFFERED)
        news = (scene.offers and (scene.view["hand"], scene.offers), announced, scene.table.get("phase"))
        news_and_claim = (news, claim_news(scene))
        if scene.offers == self._offers and scene.game:
            self._at = scene.game["at"]
        if message["type"] in ("table", "game") and is_settled and news_and_claim != self._shown:
            self._shown = news_and_claim
            self._announce(announced)
        # With the connection lost no answer will come, and the player may want to quit.
        if (is_settled and not self._connection.has_more_to_say) or not scene.is_connected:
            self._is_ready.set()

    def _announce(self, announced: list[Command]) -> None:
        scene = self.scene
        self._offers, self._at = scene.offers, scene.game.get("at", 0)
        self._moves.clear()
        if scene.can_interrupt:
            self._list_offers()  # At a running table, there is no time for more.
        elif scene.offers or scene.table["phase"] != "playing":
            self._describe()
        self._say_commands(announced)
        self._say(*filter(None, [claim_news(scene)]))

    def _describe(self) -> None:
        scene = self.scene
        self._say("")
        if wording.is_outside(scene):
            self._say("This table is private.")
        elif not scene.has_cards:
            where = f"At table {scene.table['code']}" if scene.is_open_to_others else "At the table"
            self._say(f"{where}: {wording.listed(wording.seating(scene))}.")
        elif scene.view["result"]:
            for place, name, *facts in wording.standings(scene, display_of(scene).unit):
                self._say(f"Place {place}: {'; '.join(filter(None, [name, *facts]))}.")
            self._say(*scene.game["highlights"], *wording.match_news(scene))
            for place, name, score in wording.final_standings(scene):
                self._say(f"In the match, place {place}: {name}; {score}.")
        else:
            self._say(*display_of(scene).describe(scene))
        self._list_offers()

    def _list_offers(self) -> None:
        scene = self.scene
        self._say('You may play out of turn, or type "no":' if scene.can_interrupt else f"{wording.status(scene)}.")
        self._say(*self._moves.opening_lines())

    async def _listen(self) -> None:
        while True:
            await self._is_ready.wait()
            typed = await self._read()
            if typed and typed.lower() == "q" and self._holds_a_queen():
                self._say('Type "quit" to quit, or "queen" for the card.')
            elif typed is None or typed.lower() in ("quit", "exit", "q"):
                return
            elif action := self._answer(" ".join(harmless(typed).lower().split())):
                self._send(action)

    def _send(self, action: Message) -> None:
        if action["type"] == "review":
            self._say(wording.REVIEWING)
        elif action["type"] not in ("hint", "save_record"):
            self._shown = None  # The same moves may be on offer twice running, and must be read out again.
        self._is_ready.clear()
        self._connection.send(action)

    def _holds_a_queen(self) -> bool:
        return any(card[0] == "Q" for offer in self.scene.offers for card in offer.get("cards", []))

    def _answer(self, typed: str) -> Message | None:
        scene = self.scene
        unconfirmed, self._unconfirmed = self._unconfirmed, None
        if unconfirmed and typed in ("yes", "y"):
            return unconfirmed.action
        if unconfirmed and typed in ("no", "n"):
            self._say("Nothing has changed.")
            return None
        for command in commands(scene):
            if typed != command.word.lower():
                continue
            if not command.warning:
                return command.action
            self._unconfirmed = command
            self._say(f'{command.warning} Type "yes" or "no".')
            return None
        match typed:
            case "no" | "n" | "pass" | "no thanks" | "let it go" if scene.can_interrupt:
                return scene.decline()
            case "hint" | "h" if scene.offers:
                return {"type": "hint"}
            case "undo" | "u" | "take back" | "take it back" if scene.game.get("take_back"):
                return {"type": "take_back", "at": scene.game["at"]}
            case "hint" | "h":
                self._say("A hint is for when you have a move to make.")
            case "undo" | "u" | "take back" | "take it back":
                self._say("Only your own last move can be taken back, and only if it drew or turned up no card.")
            case "table" | "t" | "" | "hand" | "pile" | "piles":
                self._describe()
            case "list" | "moves" if scene.offers:
                self._say(*self._moves.every_move())
            case "rules" | "r":
                self._say_sections(scene.rules["sheet"])
            case "log" | "l":
                self._say(*scene.log)
            case "menu" | "m" if commands(scene):
                self._say_commands(commands(scene))
            case "help" | "?":
                self._say(_HELP)
            case _ if scene.offers:
                picked = self._moves.pick(typed)
                if isinstance(picked, str):
                    return {"type": "move", "at": self._at, "move": picked}
                self._say(*picked)
            case _:
                self._say(f"{wording.status(scene)}. {_HELP}")
        return None
