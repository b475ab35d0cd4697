"""What to call the things in a view, and which picture shows them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from dicehall.games.delve.art import MONSTERS
from dicehall.games.delve.rules.gm.sheet_commands import NUMBERS
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE, Monster, Parley, Text, Thing
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.model.skills import FOLLOWERS
from dicehall.games.delve.rules.view import DelveView, ExitView
from dicehall.i18n.messages import ENGLISH, Words

_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_WANDERER_ART = {
    "dungeon": {4: "goblin", 5: "ogre"},
    "forest": {4: "wolf", 5: "boar"},
    "swamp": {4: "toad", 5: "crocodile"},
    "castle": {4: "guard", 5: "ghost"},
}
_ODD = re.compile(r"\W")
_ARTICLE = re.compile(r"(The|An?) ")


def _point(heading: int) -> str:
    return _COMPASS[round(heading / 45) % 8]


def twin_number(way: ExitView, among: Sequence[ExitView]) -> int | None:
    """Exits that point the same way are counted as they were seen, so that finding one renumbers none."""
    twins = [other.number for other in among if _point(other.heading) == _point(way.heading)]
    return sorted(twins).index(way.number) + 1 if len(twins) > 1 else None


class Names:
    def __init__(self, words: Words, view: DelveView) -> None:
        self.words, self.view = words, view

    def hero(self, id: int) -> str:
        return self.words.text(self.view.heroes[id].name)

    def heroes(self, ids: Iterable[int]) -> str:
        return self.words.listed(map(self.hero, ids))

    def player(self, seat: int) -> str:
        """By the heroes that the seat began with, which no later death changes."""
        if seat == self.view.gm:
            return self.words("seat-gm.plain")
        return self.heroes(hero.id for hero in self.view.heroes if hero.seat == seat and hero.heir_of is None)

    def player_now(self, seat: int) -> str:
        return self.heroes(hero.id for hero in self.view.party() if hero.seat == seat)

    def number(self, number: str) -> str:
        """One on a hero's sheet."""
        if number in NUMBERS:
            return self.words(f"field-number.{number}")
        return self.words("field-number.charges", skill=self.words(f"skill-{number}"))

    def figure(self, figure: Figure) -> str:
        if not figure.follower:
            return self.hero(figure.hero)
        return self.words("follower-of", hero=self.hero(figure.hero), kind=self.portrait(figure))

    def portrait(self, figure: Figure) -> str:
        hero = self.view.heroes[figure.hero]
        return FOLLOWERS[hero.hero_class] if figure.follower else hero.look

    def room(self, id: str) -> str:
        if id not in self.view.rooms:  # The GM has hidden it again.
            return self.words("room-forgotten")
        return self.words("outside") if id == OUTSIDE else self.words.text(self.view.rooms[id].name)

    def room_id(self, id: str) -> str:
        """For an element. An author's id could hold any character, and others come and go around it."""
        return "room-" + _ODD.sub(lambda odd: f".{ord(odd[0]):x}.", id)

    def direction(self, heading: int) -> str:
        return self.words(f"compass.{_point(heading)}")

    def way(self, way: ExitView, among: Sequence[ExitView]) -> str:
        direction, number = self.direction(way.heading), twin_number(way, among)
        return self.words("plan-twin", way=direction, number=number) if number else direction

    def exit(self, exit: Exit) -> str:
        exits = self.view.rooms[exit.room].exits
        return self.way(exits[exit.number], exits)

    def monster(self, monster: Monster) -> str:
        if monster.name is None:
            return self.words(f"wanderer.{self.monster_art(monster)}")
        return self.words.text(monster.name)

    def the_monster(self, monster: Monster) -> str:
        return self.the(self.monster(monster), proper=monster.unique)

    def monsters(self, monsters: Iterable[Monster]) -> str:
        kinds = Counter((self.monster(monster), monster.strength) for monster in monsters)
        return self.words.listed(
            self.words("monster-band", name=name, strength=strength, count=count)
            for (name, strength), count in kinds.items()
        )

    def monster_art(self, monster: Monster) -> str:
        """The picture that its file names, or else one that its name suggests."""
        if monster.name is None:
            return _WANDERER_ART[self.view.setting][monster.strength]
        name = monster.name if isinstance(monster.name, str) else monster.name.get(ENGLISH, "")
        found = [art for word in re.findall(r"\w+", name.lower()) for art in MONSTERS if _suggests(word, art)]
        return monster.art if monster.art in MONSTERS else found[-1] if found else "shadow"

    def host(self, parley: Parley, monster: Monster | None) -> str:
        """Who is being talked to, as said inside a sentence."""
        if parley.name is not None:
            return self.the(parley.name, proper=True)
        return self.the_monster(monster) if monster else self.words("stranger.inline")

    def treasure(self) -> str:
        return self.words.text(self.view.treasure_name) or self.words(f"treasure.{self.view.treasure}")

    def thing(self, thing: Thing) -> str:
        if thing.kind == "treasure":
            return self.treasure()
        return self.words(f"thing-{thing.kind}", name=thing.name)

    def things(self, things: Iterable[Thing]) -> str:
        """As said inside a sentence."""
        return self.words.listed(
            self.the(self.treasure(), proper=True)
            if thing.kind == "treasure"
            else self.words(f"thing-{thing.kind}.inline", name=thing.name, count=count)
            for thing, count in Counter(things).items()
        )

    def thing_art(self, thing: Thing) -> str:
        if thing.kind == "treasure":
            taken = self.view.carrier() is not None
            return "freed" if taken and self.view.treasure == "captive" else self.view.treasure
        return f"charm-{thing.name}" if thing.kind == "charm" else thing.kind

    def treasure_art(self) -> str:
        return self.thing_art(TREASURE)

    def the(self, name: Text, proper: bool = False) -> str:
        """An author's name for something, fitted into the middle of a sentence."""
        text = self.words.text(name)
        # Only its English tells that "The innkeeper" is no name, and so loses its capital in any language.
        common = isinstance(name, str) and _ARTICLE.match(name) and (name[1:] + text[1:]).islower()
        if common or _ARTICLE.match(text):
            return text[0].lower() + text[1:]
        if proper:
            return text
        return self.words("the-named", name=text[0].lower() + text[1:] if text[1:].islower() else text)


def _suggests(word: str, art: str) -> bool:
    # "Werewolf" is a wolf, but "acrobat" is no bat.
    return word.removesuffix("s") == art or (len(art) > 3 and word.endswith(art))
