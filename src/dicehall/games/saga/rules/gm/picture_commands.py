"""The GM's own pictures, and handouts."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import Select, TextArea, TextInput, form
from dicehall.engine.gm import SPEECH_LIMIT, GmCommand, require_one_of, require_text
from dicehall.engine.pictures import is_picture
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules.gm.additions import Additions, amended
from dicehall.games.saga.rules.gm.command import NAME_LIMIT, add, free_id
from dicehall.games.saga.rules.model.almanac import Creature, Item
from dicehall.games.saga.rules.model.campaign import Campaign, Person
from dicehall.games.saga.rules.model.pictures import MARGIN_LIMIT, Given, Handout, LandMap
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.handouts import HandedOut

HANDOUTS_LIMIT = 500
Subject = Literal["person", "creature", "item", "site", "room"]
_PLAIN_ART = {"person": "farmer", "creature": "shadow", "item": "sack"}


def _require_picture(picture: str | None) -> None:
    if picture is not None and not is_picture(picture):
        raise Refused("no-such-picture")


class Handing(GmCommand[Saga], frozen=True, kw_only=True):
    mid_roll = True

    to: tuple[int, ...] = ()
    """With no seats and no `screen`, everyone gets it."""
    screen: bool = False

    def validate_state(self, saga: Saga) -> None:
        for seat in self.to:
            require_one_of("to", seat, {*range(saga.seats)} - {saga.gm})
        if len(saga.handouts) >= HANDOUTS_LIMIT:
            raise Refused("too-many-handouts", limit=HANDOUTS_LIMIT)

    def hand_out(self, saga: Saga, handout: Handout) -> None:
        assert saga.gm is not None
        to = tuple(sorted(set(self.to))) if self.to or self.screen else None
        saga.handouts += (Given(handout, to, self.screen),)
        if self.screen or to is None:  # What is for everyone takes the place of what was on the screen.
            saga.on_screen = handout if self.screen else None
        characters = tuple(name for seat in to or () for name in saga.characters(seat))
        saga.tell(HandedOut(handout, self.screen, characters, to=None if to is None else (*to, saga.gm)))


class HandOut(Handing, frozen=True):
    """One that has been written before."""

    handout: str

    def validate_state(self, saga: Saga) -> None:
        super().validate_state(saga)
        require_one_of("handout", self.handout, saga.content.handouts)

    def run(self, saga: Saga, dice: Dice) -> None:
        self.hand_out(saga, saga.content.handouts[self.handout])


@form(
    "scroll-text",
    TextInput("title"),
    TextArea("text", label="handout-text", optional=True),
    Select("to", "audiences", hide_single=True),
    order=35,
)
class WriteHandout(Handing, frozen=True):
    """It joins the campaign, so that it can be handed to others later."""

    mid_roll = False

    title: str
    text: str = ""
    picture: str | None = None
    later: bool = False
    """Nobody gets it yet."""

    def validate_state(self, saga: Saga) -> None:
        super().validate_state(saga)
        require_text(self.title, NAME_LIMIT)
        require_text(self.text, SPEECH_LIMIT, may_be_empty=True)
        _require_picture(self.picture)
        if saga.additions and len(saga.additions.handouts) >= HANDOUTS_LIMIT:
            raise Refused("too-many-handouts", limit=HANDOUTS_LIMIT)

    def run(self, saga: Saga, dice: Dice) -> None:
        handout = Handout(" ".join(trimmed(self.title).split()), trimmed(self.text), self.picture)
        if handout not in (known := saga.content.handouts).values():
            add(saga, Additions(handouts={free_id(saga, len(known)): handout}))
        if not self.later:
            self.hand_out(saga, handout)


class ClearScreen(GmCommand[Saga], frozen=True):
    """Take a handout off the shared screen."""

    mid_roll = True

    def validate_state(self, saga: Saga) -> None:
        if saga.on_screen is None:
            raise Refused("not-now")

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.on_screen = None


def _drawn(campaign: Campaign, kind: Subject) -> Mapping[str, Person | Creature | Item]:
    """Those whose picture takes the place of their `art`."""
    almanac = campaign.almanac
    return campaign.people if kind == "person" else almanac.creatures if kind == "creature" else almanac.items


class SetPicture(GmCommand[Saga], frozen=True):
    kind: Subject
    subject: str
    """For a room, its site."""
    room: str = ""
    picture: str | None = None
    """With none, the picture is taken away."""

    def validate_state(self, saga: Saga) -> None:
        _require_picture(self.picture)
        sites, is_place = saga.content.sites, self.kind in ("site", "room")
        require_one_of("subject", self.subject, sites if is_place else _drawn(saga.content, self.kind))
        if self.kind == "room":
            require_one_of("room", self.room, sites[self.subject].rooms)

    def run(self, saga: Saga, dice: Dice) -> None:
        id, campaign = self.subject, saga.content
        match self.kind:
            case "person":
                person = campaign.people[id]
                # A variant's face would hide the new one.
                variants = tuple(replace(each, art=None) for each in person.variants)
                person = replace(person, art=self._art(saga), variants=variants)
                new = Additions(people={id: person})
            case "creature":
                new = Additions(creatures={id: replace(saga.almanac.creatures[id], art=self._art(saga))})
            case "item":
                new = Additions(items={id: replace(saga.almanac.items[id], art=self._art(saga))})
            case "site":
                new = Additions(sites={id: replace(campaign.sites[id], picture=self.picture)})
            case "room":
                site = campaign.sites[id]
                rooms = {**site.rooms, self.room: replace(site.rooms[self.room], picture=self.picture)}
                new = Additions(sites={id: replace(site, rooms=rooms)})
        add(saga, new)

    def _art(self, saga: Saga) -> str:
        versions = (
            _drawn(each, self.kind).get(self.subject) for each in (saga.content, amended(saga.content, None))
        )
        ours = (each.art for each in versions if each and not is_picture(each.art))
        return self.picture or next(ours, _PLAIN_ART[self.kind])


class SetMap(GmCommand[Saga], frozen=True):
    picture: str | None = None
    """With none, the land is drawn from its terrain again."""
    left: float = 0.0
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0

    def validate_state(self, saga: Saga) -> None:
        _require_picture(self.picture)
        for side in ("left", "top", "right", "bottom"):
            if not 0 <= (margin := getattr(self, side)) <= MARGIN_LIMIT:
                raise Refused("out-of-range", field=side, word=f"{margin:g}", least=0, most=MARGIN_LIMIT)

    def run(self, saga: Saga, dice: Dice) -> None:
        drawn = LandMap(self.picture, self.left, self.top, self.right, self.bottom) if self.picture else None
        add(saga, Additions(maps=(drawn,)))
