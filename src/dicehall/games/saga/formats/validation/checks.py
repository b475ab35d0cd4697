"""All that is wrong with an almanac or a campaign, whether it was read from a file or made by a program."""

from dicehall.games.saga.formats.validation.entries import faulty_entries
from dicehall.games.saga.formats.validation.findings import Doubt, Fault
from dicehall.games.saga.formats.validation.geography import faulty_land, faulty_rooms, misplaced
from dicehall.games.saga.formats.validation.holding import unheld
from dicehall.games.saga.formats.validation.memory import whatever_the_map
from dicehall.games.saga.formats.validation.names import unknown_names, unknown_pictures
from dicehall.games.saga.formats.validation.steps import stray_steps
from dicehall.games.saga.formats.validation.story import dead_ends, loose_ends
from dicehall.games.saga.formats.validation.teleports import one_way_trips
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign

_CUT_THE_STORY = ("book-flag-never-set", "book-never-offered", "book-no-leads", "book-room-without-site")


def validate(content: Almanac | Campaign) -> tuple[list[Fault], list[Fault]]:
    """Problems and warnings. A check waits for those that it rests on, so one slip is not told ten times."""
    found, story, playable = _in_the_entries(content)
    if isinstance(content, Campaign):
        astray = list(faulty_land(content)) or list(misplaced(content))
        found = found + astray + story
        if playable and not astray:
            found += [*dead_ends(content), *one_way_trips(content)]
    return [f for f in found if not isinstance(f, Doubt)], [f for f in found if isinstance(f, Doubt)]


@whatever_the_map
def _in_the_entries(content: Almanac | Campaign) -> tuple[list[Fault], list[Fault], bool]:
    """The faults of names and numbers, those of the story, and whether it can be followed through."""
    unknown = list(unknown_names(content))
    found = [*unknown, *unknown_pictures(content), *(() if unknown else faulty_entries(content))]
    if not isinstance(content, Campaign):
        return found, [], False
    loose = [*loose_ends(content), *unheld(content), *(() if unknown else stray_steps(content))]
    # A misspelt `offer` is an unknown id already.
    meant = {fault.details.get("guess") for fault in unknown if fault.details["table"] == "quests"}
    story = [f for f in loose if f.key != "book-never-offered" or f.details["word"] not in meant]
    muddled = {fault.place[:2] for fault in unknown if fault.details["table"] == "rooms"}
    for id, site in content.sites.items():
        story += () if ("sites", id) in muddled else faulty_rooms(id, site)
    return found, story, not (unknown or any(fault.key in _CUT_THE_STORY for fault in loose))


def validate_in_part(content: Almanac | Campaign) -> list[Fault]:
    """The problems that can be trusted when some of the content has been left out."""
    found = [*unknown_names(content), *unknown_pictures(content)]
    if isinstance(content, Campaign):
        found += list(faulty_land(content)) or misplaced(content)
    return found
