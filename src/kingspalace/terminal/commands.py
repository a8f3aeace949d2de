"""What both front ends offer beside moves: the table's `actions`, in words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from kingspalace.terminal.scene import Scene
from kingspalace.terminal.transport import Message

_NEW_BOT = "medium"


class Urgency(IntEnum):
    MENU = 0
    """Listed only for someone who asks."""
    OFFERED = 1
    """A button too, and announced in line play."""


@dataclass(frozen=True)
class Command:
    """A button or a line of the menu on the screen, and a word to type in line play."""

    word: str
    label: str
    action: Message
    urgency: Urgency = Urgency.MENU
    is_obvious: bool = False
    """Whether Enter alone may do it."""
    warning: str = ""
    """A question to ask first."""


def commands(scene: Scene, urgency: Urgency = Urgency.MENU) -> list[Command]:
    """Those of at least that urgency. An action that needs more than a word, such as `configure`, is the page's."""
    actions = scene.table.get("actions", [])
    found = [
        command
        for kind, worded in _WORDED.items()
        for action in actions
        if action["type"] == kind
        for command in worded(scene, action)
    ]
    if scene.has_cards and scene.game.get("record") and scene.seat is not None:
        record = {"record": scene.game["record"]}
        found.append(Command("review", "Review", {"type": "review"} | record, Urgency.OFFERED))
        found.append(Command("record", "Save the record", {"type": "save_record"} | record, Urgency.OFFERED))
    return [command for command in found if command.urgency >= urgency]


def claim_news(scene: Scene) -> str:
    """The table's words for a claim that this device has made or can answer, or that it has lost a place to."""
    table = scene.table
    for claim in [it for it in table.get("claims", []) if it["yours"]] or _claim_to_answer(scene):
        return str(claim["text"])
    for person in table.get("lost", []):
        return f"{_name(scene, person)}'s place has gone to another device."
    return ""


def _claim_to_answer(scene: Scene) -> list[Message]:
    """One at a time, the latest first."""
    answerable = [it["claim"] for it in scene.table.get("actions", []) if it["type"] == "hand_back"]
    return [claim for claim in scene.table.get("claims", []) if claim["id"] in answerable][-1:]


def _name(scene: Scene, person: int) -> str:
    return str(scene.person(person)["name"])


def _is_me(scene: Scene, action: Message) -> bool:
    return action["person"] in scene.table["you"][:1]


def _pause(scene: Scene, action: Message) -> Iterator[Command]:
    yield Command("pause", "Pause", action) if action["on"] else Command("resume", "Resume", action, Urgency.OFFERED)


def _deal(scene: Scene, action: Message) -> Iterator[Command]:
    if action.get("keep_match"):
        yield Command("match", "Go on with the match", action, Urgency.OFFERED, is_obvious=True)
    elif scene.table["deal_ends_match"]:
        warning = "This deal ends the match, and its scores are lost. Deal anyway?"
        yield Command("deal", "Deal a new match", action, Urgency.OFFERED, warning=warning)
    else:
        label = "Deal" if scene.table["phase"] == "lobby" else "Next game"
        yield Command("deal", label, action, Urgency.OFFERED, is_obvious=True)


def _add_bot(scene: Scene, action: Message) -> Iterator[Command]:
    urgency = Urgency.OFFERED if scene.table["phase"] == "lobby" else Urgency.MENU
    label = "Add a bot" if urgency else "Add a bot to the next game"
    yield Command("bot", label, action | {"level": _NEW_BOT}, urgency)


def _finish(scene: Scene, action: Message) -> Iterator[Command]:
    yield Command("skip", "Skip to the result", action, Urgency.OFFERED)


def _take_seat(scene: Scene, action: Message) -> Iterator[Command]:
    name = _name(scene, scene.table["seats"][action["seat"]])
    if action == next(it for it in scene.table["actions"] if it["type"] == "take_seat"):
        yield Command("sit", f"Take over from {name}", action, Urgency.OFFERED)
    elif _is_me(scene, action):
        yield Command(f"take over from {name}", f"Take over from {name}", action)


def _sit(scene: Scene, action: Message) -> Iterator[Command]:
    if not _is_me(scene, action):
        return
    if not action["on"]:
        yield Command("watch", "Sit out the next game", action)
    elif scene.table["phase"] == "playing":
        yield Command("join", "Join the next game", action)
    else:
        yield Command("sit", "Join the next game", action, Urgency.OFFERED)


def _hand_back(scene: Scene, action: Message) -> Iterator[Command]:
    for claim in [it for it in _claim_to_answer(scene) if it["id"] == action["claim"]]:
        name = claim["name"] or "a watcher"
        yield Command("allow", f"Let in {name}", action | {"allow": True}, Urgency.OFFERED)
        yield Command("deny", "Refuse", action | {"allow": False}, Urgency.OFFERED)


def _withdraw(scene: Scene, action: Message) -> Iterator[Command]:
    if action == next(it for it in scene.table["actions"] if it["type"] == "withdraw"):
        yield Command("withdraw", "Withdraw the request", action, Urgency.OFFERED)


def _claim(scene: Scene, action: Message) -> Iterator[Command]:
    name = _name(scene, action["person"])
    if [action["person"]] == scene.table["lost"][:1]:
        yield Command("reclaim", "Take the place back", action, Urgency.OFFERED)
    elif not scene.table["you"]:
        yield Command(f"claim {name}", f"Ask for {name}'s place", action)


def _stand_in(scene: Scene, action: Message) -> Iterator[Command]:
    name, seats = _name(scene, action["person"]), scene.table["seats"]
    if _is_me(scene, action) and action["on"]:
        yield Command("stand in", "Let a bot play for me", action)
    elif _is_me(scene, action):
        urgency = Urgency.OFFERED if scene.table["phase"] == "playing" else Urgency.MENU
        yield Command("back", "Stop the bot playing for me", action, urgency)
    elif action["on"]:
        is_awaited = scene.has_cards and action["person"] in [seats[seat] for seat in scene.game["waiting"]]
        urgency = Urgency.OFFERED if is_awaited else Urgency.MENU
        yield Command(f"stand in for {name}", f"Let a bot play for {name}", action, urgency)
    else:
        yield Command(f"wait for {name}", f"Stop the bot playing for {name}", action)


def _lobby(scene: Scene, action: Message) -> Iterator[Command]:
    if scene.table["phase"] == "playing":
        yield Command("abandon", "Abandon this game", action, warning="Abandon this game, for everyone in it?")


def _leave(scene: Scene, action: Message) -> Iterator[Command]:
    name = _name(scene, action["person"])
    if [action["person"]] == scene.table["you"]:
        warning = "Give up your place at this table? Quitting keeps it."
        yield Command("leave", "Leave the table for good", action | {"quits": True}, warning=warning)
    else:
        yield Command(f"remove {name}", f"Remove {name}", action, warning=f"Remove {name} from the table?")


# In the order that they are offered.
_WORDED: dict[str, Callable[[Scene, Message], Iterator[Command]]] = {
    "pause": _pause,
    "deal": _deal,
    "add_bot": _add_bot,
    "finish": _finish,
    "take_seat": _take_seat,
    "sit": _sit,
    "hand_back": _hand_back,
    "withdraw": _withdraw,
    "claim": _claim,
    "stand_in": _stand_in,
    "lobby": _lobby,
    "leave": _leave,
}
