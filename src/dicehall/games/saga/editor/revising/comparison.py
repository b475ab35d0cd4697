"""A running campaign beside its file."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from dicehall.display.labels import explain_on_screen
from dicehall.display.revising import Comparison, Objection, SourceFile, field_label, summary
from dicehall.engine import Refused
from dicehall.engine.admission import Admission
from dicehall.files.document import read_document
from dicehall.files.merging.changes import Branch, Change, Path, Side, applied
from dicehall.files.merging.matching import file_ids, match
from dicehall.files.merging.patching import patched_text
from dicehall.files.serializing import dump
from dicehall.games.saga.editor.revising import identity
from dicehall.games.saga.editor.revising.identity import RENAMABLE, name_of, renamed, rooms_key
from dicehall.games.saga.editor.revising.obstacles import Obstacles
from dicehall.games.saga.editor.revising.trees import LAYERS, LISTS, campaign_of, numbered, trees
from dicehall.games.saga.formats.reader import read_campaign
from dicehall.games.saga.formats.validation.checks import validate
from dicehall.games.saga.formats.validation.entries import faulty_entries
from dicehall.games.saga.formats.validation.findings import Fault
from dicehall.games.saga.formats.validation.geography import faulty_land, faulty_rooms, misplaced
from dicehall.games.saga.formats.validation.names import mentions, unknown_names
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.formats.writer import written, written_campaign
from dicehall.games.saga.rules.gm.additions import (
    ALMANAC_TABLES,
    GM_DECIDES,
    RESHAPED,
    STORY_TABLES,
    Filed,
    as_filed,
    difference,
    entries,
    original,
)
from dicehall.games.saga.rules.gm.revising import NoteSaved, TakeUpdate
from dicehall.games.saga.rules.model.campaign import Campaign, Effect, Quest
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.state import Saga
from dicehall.i18n.messages import Words

_TABLES = (*STORY_TABLES, *ALMANAC_TABLES)


class CampaignComparison(Comparison):
    def __init__(self, saga: Saga, file: SourceFile | None, words: Words) -> None:
        self._saga, self._source, self._words = saga, file, words
        live = saga.content
        self._base = base = as_filed(live, saga.additions)
        self._ids: dict[str, dict[str, str]] = {}
        self._file = base
        if file is not None:
            aliases = saga.additions.filed.aliases if saga.additions and saga.additions.filed else {}
            self._ids = ids = identity.ids_at_table(file.content, base, live, aliases)
            read = renamed(file.content, ids, lambda site: ids["sites"].get(site, site))
            self._file = identity.with_known_topics(
                identity.in_edition_of(read, base), base, live, original(live)
            )
        self.base, self._live, self.file = trees(base, live, self._file)
        self.table = self._as_a_file_would_say(self._live)
        self._obstacles = Obstacles(saga, self._live, identity.topic_ids(self._file))
        self._mentioned = {(table, id) for place, table, id, _ in mentions(live) if place[0] in STORY_TABLES}
        self._old_faults = set(map(_sign, _unplayable(live)))

    def _as_a_file_would_say(self, live: Branch) -> Branch:
        """A table only hides what the GM has removed, and lays their changes over the land."""
        tree = Branch(live)
        for table in ("sites", "people"):
            tree[table] = Branch(
                (id, entry)
                for id, entry in live[table].items()
                if GM_DECIDES not in entry["when"]
                or GM_DECIDES in self.base[table].get(id, {}).get("when", ())
            )
        parts_of = (part for _, part in parts(self._saga.content) if isinstance(part, Effect))
        offered = {effect.what for effect in parts_of if effect.kind in ("offer", "force")}
        tree["quests"] = Branch(
            (id, _left_to_the_gm(quest) if _is_made_up(id) and id not in offered else quest)
            for id, quest in live["quests"].items()
        )
        reshaped = (each for each in self._saga.content.changes if each.flag == RESHAPED)
        tree["land"] = Branch(live["land"] | {cell: each.letter for each in reshaped for cell in each.cells})
        return tree

    @staticmethod
    def source(saga: Saga) -> str:
        return saga.additions.filed.source if saga.additions and saga.additions.filed else ""

    # In words.

    def entry(self, path: Path) -> Path:
        return ("land",) if path[0] in LAYERS else path[:2] if path[0] in _TABLES else path[:1]

    def title(self, entry: Path) -> str:
        kind = field_label(self._words, entry[0])
        return f"{kind}: {self._name(*entry)}" if entry[1:] else kind

    def _name(self, table: str, id: str, room: str | None = None) -> str:
        for campaign in (self._saga.content, self._file, self._base):
            entry = entries(campaign, table).get(id)
            if entry := entry and room and entry.rooms.get(room) if room else entry:
                return self._words.text(name_of(entry))
        return room or id

    def part(self, change: Change) -> str:
        table, *rest = change.path
        if table in LAYERS:
            return "{} {}, {}".format(field_label(self._words, table), *rest[0])
        if table not in _TABLES:
            return " ".join(rest)
        id, *rest = rest
        names = [self._name(table, id, rest[1])] if rest[:1] == ["rooms"] else []
        rest = rest[2:] if names else rest
        names += (field_label(self._words, field) for field in rest[:1])
        if rest[:1] == ["doors"]:
            names.append(" – ".join(self._name(table, id, room) for room in rest[1]))
        return ": ".join(names)

    def shown(self, change: Change, value: Any) -> str:
        if isinstance(value, Branch):
            said = (
                value.get("greeting", value.get("text")),
                *(room["name"] for room in value.get("rooms", {}).values()),
            )
            return " · ".join(self._words.text(each) for each in said if each)
        if change.path[0] == "land" and value:
            return self._words(f"terrain-{TERRAINS[value]}")
        values = written(value)
        if change.path[-2:-1] == ("doors",) and values:
            return summary(self._words, {k: v for k, v in values.items() if k != "rooms"}) or "✓"
        return summary(self._words, values)

    # What can be done.

    def obstacle(self, change: Change, to: Side) -> str | None:
        if to == "table":
            why = self._obstacles.to(change)
        elif change.path[0] in LAYERS:
            why = "smaller" if change.file is None else None
        else:
            person = self._saga.content.people.get(change.path[1]) if change.path[0] == "people" else None
            placed = change.path[2:] in ((), ("site",), ("room",)) and change.table is not None
            why = "in-the-open" if person and placed and "," in person.site else None
        return why and self._words(f"revising-why.{why}")

    def is_offered(self, change: Change) -> bool:
        """Not a character's luggage, nor a person's double in a fight, unless the story uses it."""
        table, *rest = change.path
        if (
            table not in ALMANAC_TABLES
            or change.base is not None
            or rest[1:]
            or change.path in self._mentioned
        ):
            return True
        people = (person.name for person in self._saga.content.people.values())
        return _is_made_up(rest[0]) and change.table["name"] not in people

    def is_doubtful(self, change: Change) -> bool:
        return change.table is None and len(change.path) == 2

    def objections(self, made: Sequence[Change], to: Side) -> list[Objection]:
        if to == "table":
            faults = _unplayable(self._updated(made)[1]) if made else ()
            return [self._objection(fault) for fault in faults if _sign(fault) not in self._old_faults]
        if found := validate(self._saved(made))[0]:
            return list(map(self._objection, found))
        problems = read_campaign(read_document(self.text(made).encode())).problems
        return [Objection((), self._explain(problem)) for problem in problems]

    def _objection(self, fault: Fault) -> Objection:
        named = [str(fault.details[key]) for key in ("word", "other") if key in fault.details]
        suspects = [self.entry(fault.place), *((table, id) for id in named for table in _TABLES)]
        return Objection(suspects, self._explain(fault))

    def _explain(self, problem: Refused) -> str:
        ids = [str(problem.details[key]) for key in ("word", "other") if key in problem.details]
        names = {id: name for id in ids for table in _TABLES if (name := self._name(table, id)) != id}
        bare = {key: value for key, value in problem.details.items() if key not in ("guess", "choices")}
        return explain_on_screen(self._words, Refused(problem.key, **bare), names)

    # Doing it.

    def _updated(self, made: Sequence[Change]) -> tuple[Branch, Campaign]:
        live, tree = self._saga.content, applied(self._live, made, "file")
        for path in {
            change.path[:-1] for change in made if change.path[-2:-1] in [(name,) for name in LISTS[:2]]
        }:
            ours, theirs = _at(tree, path), _at(self.file, path)
            for key in [*theirs, *(key for key in ours if key not in theirs)]:  # In the file's order.
                ours[key] = ours.pop(key, None)
        redrawn = {change.path[1] for change in made if change.path[0] == "land"}
        reshaped = (each for each in live.changes if each.flag == RESHAPED and redrawn.isdisjoint(each.cells))
        campaign = campaign_of(tree, live)
        return tree, replace(campaign, changes=(*campaign.changes, *reshaped))

    def _saved(self, made: Sequence[Change]) -> Campaign:
        return campaign_of(applied(self.file, made, "table"), self._file)

    def _file_ids(self, saved: Campaign) -> dict[str, dict[str, str]]:
        tables = {table: entries(saved, table) for table in RENAMABLE}
        tables |= {rooms_key(id): site.rooms for id, site in saved.sites.items()}
        return {
            table: file_ids(
                self._ids.get(table, {}),
                {id: self._words.text(name_of(entry)) for id, entry in each.items()},
                _is_made_up,
            )
            for table, each in tables.items()
        }

    def text(self, made: Sequence[Change]) -> str:
        ids = {key: {ours: id for id, ours in each.items()} for key, each in self._ids.items()}
        ids |= self._file_ids(saved := self._saved(made))
        after = written_campaign(renamed(saved, ids, str))
        if self._source is None:
            return dump(after)
        before = written_campaign(renamed(self._saved(()), ids, str))
        return patched_text(self._source.text, self._source.data, before, after)

    def command(self, made: Sequence[Change], agreed: Sequence[Change], to: Side, source: str) -> Admission:
        live, ids = self._saga.content, self._ids
        tree = applied(applied(self.base, agreed, "file"), made, "file" if to == "table" else "table")
        base = campaign_of(tree, self._base)
        if to == "file":
            saved = self._file_ids(self._saved(made))
            ids = {table: {id: ours for ours, id in each.items()} for table, each in saved.items()}
        aliases = {
            table: {id: ours for id, ours in each.items() if id != ours} for table, each in ids.items()
        }
        filed = Filed(
            source, {k: each for k, each in aliases.items() if each}, difference(original(live), base)
        )
        if to == "file":
            return NoteSaved(replace(difference(base, live), filed=filed))
        tree, updated = self._updated(made)
        return TakeUpdate(
            replace(difference(base, updated), filed=filed),
            self._moved(tree, "finds"),
            self._moved(tree, "doors"),
            {
                id: _followed(was, updated.quests[id])
                for id, was in live.quests.items()
                if updated.quests.get(id, was).leads != was.leads
            },
        )

    def _moved(self, tree: Branch, part: str) -> dict[str, str | None]:
        now = numbered(tree, part)
        return {was: now.get(key) for key, was in numbered(self._live, part).items() if now.get(key) != was}


def _is_made_up(id: str) -> bool:
    return "." in id


def _left_to_the_gm(quest: Branch) -> Branch:
    """Only so may a file have a quest that nobody offers."""
    *leads, last = quest["leads"]
    return Branch(
        quest | {"leads": (*leads, replace(last, until=tuple(dict.fromkeys((*last.until, GM_DECIDES)))))}
    )


def _at(tree: Branch, path: Path) -> Branch:
    return _at(tree[path[0]], path[1:]) if path else tree


def _followed(was: Quest, now: Quest) -> tuple[int, ...]:
    """A finished quest stays so, and no other is finished by being rewritten."""
    likenesses = (
        lambda lead: lead,
        lambda lead: replace(lead, text=""),
        lambda lead: lead.until,
        lambda lead: lead.text,
        lambda lead: lead.site,
    )
    pairs = match(dict(enumerate(was.leads)), dict(enumerate(now.leads)), likenesses)
    behind = (
        max((new + 1 for new, old in pairs.items() if old < n), default=0) for n in range(len(was.leads))
    )
    return (*(min(count, len(now.leads) - 1) for count in behind), len(now.leads))


def _unplayable(campaign: Campaign) -> Iterator[Fault]:
    """What would stop the rules. Whether its story can still be finished is for the GM to see to."""
    yield from (unknown := list(unknown_names(campaign)))
    yield from list(faulty_land(campaign)) or misplaced(campaign)
    if all(fault.place[0] in STORY_TABLES for fault in unknown):
        yield from faulty_entries(campaign)
    muddled = {fault.place[:2] for fault in unknown if fault.details["table"] == "rooms"}
    for id, site in campaign.sites.items():
        yield from () if ("sites", id) in muddled else faulty_rooms(id, site)


def _sign(fault: Fault) -> tuple[object, ...]:
    return fault.place[:2], fault.key, fault.details.get("word")
