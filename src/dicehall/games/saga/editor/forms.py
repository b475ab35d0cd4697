"""The form that a game master sees for each part of a file: which keys, in what order, with what control."""

from collections.abc import Iterator
from typing import NamedTuple, get_args, get_type_hints

from dicehall.files.forms import Form
from dicehall.games.saga.formats import almanac_form as almanac
from dicehall.games.saga.formats import campaign_form as campaign
from dicehall.games.saga.formats.picture_forms import HandoutForm
from dicehall.games.saga.rules.model.almanac import Blow, Craft, Creature, Item, Knack, Race, Spell, Weights
from dicehall.games.saga.rules.model.campaign import Site


class Field(NamedTuple):
    key: str
    control: str
    """A macro of `editor/controls.html`."""
    of: str | tuple[str, tuple[str, ...]] | None = None
    """The table that it picks from, the layout that it holds, or a message and the words that it allows."""
    kinds: tuple[str, ...] = ()
    """The only values of its owner's `kind` for which it means anything."""
    label: str = ""
    """Its attribute of the message `editing-key`, if not its key."""


class FormLayout(NamedTuple):
    form: type[Form]
    main: tuple[Field, ...]
    folded: dict[str, tuple[Field, ...]] = {}
    """What is wanted less often, under a heading that opens."""

    @property
    def fields(self) -> Iterator[Field]:
        yield from self.main
        for fields in self.folded.values():
            yield from fields


def _word(key: str, struct: type) -> Field:
    allowed = get_args(get_type_hints(struct)[key])
    words = get_args(allowed[0]) if type(None) in allowed else allowed
    return Field(key, "word", (f"editing-{struct.__name__.lower()}-{key}", words))


def _numbers(*keys: str) -> Iterator[Field]:
    return (Field(key, "number") for key in keys)


NAME, TEXT, ART = Field("name", "line"), Field("text", "prose"), Field("art", "art")
_WHEN, _EFFECTS = Field("when", "needs"), Field("effects", "effects")
_TOPICS, _FINDS = Field("topics", "pages", "topic"), Field("finds", "parts", "find")
_VARIANTS, _ENCOUNTER = Field("variants", "parts", "variant"), Field("encounter", "one", "encounters")
_HAZARD, _LOCK = Field("hazard", "part", "hazard"), Field("lock", "part", "lock")
_SPELLS, _CRAFTS = Field("spells", "some", "spells"), Field("crafts", "counts", "crafts")
_KIT = Field("items", "some", "items"), _SPELLS, _CRAFTS, _word("healing", Race)
_TITLE, _WEIGHTS = Field("title", "line"), Field("weights", "part", "weights")
_PICTURE, _NOTE = Field("picture", "picture"), Field("note", "prose")

LAYOUTS = {
    "campaign": FormLayout(
        campaign.CampaignForm,
        (
            *(_TITLE, TEXT, Field("main_quest", "one", "quests"), Field("starts", "some", "sites")),
            *(Field("opening", "effects"), Field("changes", "parts", "change"), Field("map", "map")),
        ),
        {"more": (*_numbers("level", "edition"), _WEIGHTS)},
    ),
    "almanac": FormLayout(almanac.AlmanacForm, (_TITLE, Field("ready", "ready"), _WEIGHTS)),
    "weights": FormLayout(
        almanac.WeightsForm,
        (
            _word("defence_from", Weights),
            *_numbers("defence_base", "defence_per_level", "guard", "wanderers"),
            Field("lone_edges", "edges"),
        ),
    ),
    "site": FormLayout(
        campaign.SiteForm,
        (NAME, _word("kind", Site), ART, _PICTURE, TEXT, _NOTE, _ENCOUNTER, _TOPICS),
        {"more": (Field("at", "cell"), Field("arrivals", "pages", "topic"), _FINDS, _WHEN, _VARIANTS)},
    ),
    "room": FormLayout(
        campaign.RoomForm,
        (NAME, _PICTURE, TEXT, _NOTE, _ENCOUNTER, Field("chest", "part", "chest"), _HAZARD, _FINDS, _TOPICS),
        {"more": (Field("at", "cell"), _VARIANTS)},
    ),
    "door": FormLayout(campaign.DoorForm, (_LOCK, *_numbers("secret"), _HAZARD)),
    "lock": FormLayout(
        campaign.LockForm,
        (
            Field("strength", "number", label="lock_strength"),
            *_numbers("resistance"),
            Field("key", "one", "items"),
        ),
    ),
    "chest": FormLayout(campaign.ChestForm, (NAME, _LOCK, _EFFECTS)),
    "hazard": FormLayout(
        campaign.HazardForm,
        (
            NAME,
            Field("trap", "trap"),
            Field("effects", "effects", label="failure_effects"),
            Field("rescue", "trap"),
        ),
    ),
    "find": FormLayout(
        almanac.FindForm,
        (*_numbers("number", "coins"), Field("item", "one", "items"), Field("handout", "one", "handouts")),
        {"more": (Field("broken", "tick"), Field("craft", "one", "crafts"), Field("rank", "rank"))},
    ),
    "person": FormLayout(
        campaign.PersonForm,
        (
            *(NAME, Field("role", "line"), ART, Field("site", "one", "sites"), Field("room", "one", "rooms")),
            *(Field("greeting", "prose"), _NOTE, _TOPICS),
        ),
        {
            "trade": (Field("sells", "some", "items"), *_numbers("inn", "temple"), Field("repairs", "rank")),
            "teaching": (_CRAFTS, Field("professions", "some", "professions"), _SPELLS),
            "hire": (Field("hireling", "one", "creatures"), *_numbers("wage")),
            "more": (_WHEN, _VARIANTS),
        },
    ),
    "topic": FormLayout(
        campaign.TopicForm,
        (Field("label", "line"), Field("reply", "prose"), _WHEN, _EFFECTS),
        {"trial": (Field("trap", "trap"), Field("failure", "prose"), Field("failure_effects", "effects"))},
    ),
    "variant": FormLayout(campaign.VariantForm, (_WHEN, TEXT, ART)),
    "encounter": FormLayout(
        campaign.EncounterForm,
        (
            Field("foes", "foes", "creatures"),
            TEXT,
            Field("victory", "prose"),
            Field("effects", "effects", label="rewards"),
        ),
        {"peace": (_WHEN, _TOPICS)},
    ),
    "quest": FormLayout(
        campaign.QuestForm,
        (
            *(_TITLE, TEXT, Field("leads", "parts", "lead"), Field("ending", "prose")),
            *(*_numbers("experience", "level"), Field("rewards", "effects")),
        ),
        {"more": (_VARIANTS,)},
    ),
    "lead": FormLayout(campaign.LeadForm, (TEXT, Field("site", "goal"), Field("until", "needs"))),
    "handout": FormLayout(HandoutForm, (_TITLE, Field("text", "prose", label="handout_text"), _PICTURE)),
    "change": FormLayout(
        campaign.ChangeForm, (Field("flag", "flag"), Field("letter", "ground"), Field("cells", "cells"))
    ),
    "creature": FormLayout(
        almanac.CreatureForm,
        (
            *(NAME, ART, TEXT, *_numbers("life", "defence", "attacks", "defences", "experience", "coins")),
            Field("blows", "parts", "blow"),
            *(_word("habit", Creature), *_numbers("habit_strength")),
        ),
        {
            "wandering": (Field("haunts", "some", "forage"), *_numbers("danger", "pack")),
            "more": (
                *(*_numbers("initiative", "pursuit", "mobility"), Field("lone", "tick")),
                *(_word("carries", Creature), Field("hide", "one", "items"), Field("breath", "part", "blow")),
            ),
        },
    ),
    "blow": FormLayout(almanac.BlowForm, (NAME, *_numbers("attack"), _word("effect", Blow))),
    "item": FormLayout(
        almanac.ItemForm,
        (
            *(NAME, _word("kind", Item), ART, TEXT, *_numbers("price", "weight", "bundle")),
            Field("strength", "number", kinds=("weapon", "armour", "shield", "tool")),
            Field("ammo", "one", "items", ("weapon",)),
            Field("two_handed", "tick", kinds=("weapon",)),
            Field("spell", "one", "spells", ("potion", "magic")),
            Field("charge", "number", kinds=("magic",)),
            Field("bends_into", "one", "items", ("tool",)),
            Field("creature", "one", "creatures", ("mount",)),
        ),
        {"more": (Field("bonuses", "bonuses"),)},
    ),
    "race": FormLayout(
        almanac.RaceForm,
        (NAME, ART, TEXT, Field("rolls", "rolls"), Field("names", "names")),
        {"kit": (*_numbers("coins"), *_KIT)},
    ),
    "profession": FormLayout(
        almanac.ProfessionForm,
        (NAME, ART, TEXT, *_numbers("fee"), Field("bonuses", "bonuses"), Field("knacks", "parts", "knack")),
        {"kit": _KIT},
    ),
    "knack": FormLayout(almanac.KnackForm, (NAME, _word("effect", Knack), *_numbers("strength"))),
    "spell": FormLayout(
        almanac.SpellForm,
        (NAME, TEXT, _word("effect", Spell), _word("target", Spell), *_numbers("cost", "strength", "fee")),
    ),
    "craft": FormLayout(
        almanac.CraftForm, (NAME, TEXT, _word("effect", Craft), Field("ranks", "ranks"), *_numbers("fee"))
    ),
}

ENTRY_LAYOUTS = {
    "sites": "site",
    "people": "person",
    "quests": "quest",
    "encounters": "encounter",
    "handouts": "handout",
    "creatures": "creature",
    "items": "item",
    "races": "race",
    "professions": "profession",
    "spells": "spell",
    "crafts": "craft",
}
"""The layout of an entry of each table."""
