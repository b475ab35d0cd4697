"""One quest in the making: a telling from the lore, the names cast in it, and its steps in order."""

from typing import Any

from dicehall.games.saga.generator.campaign_builder import CampaignBuilder, flag
from dicehall.games.saga.generator.lore import Entry, fill
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Effect, Lead, Need, Quest, Topic, Variant


class Story:
    def __init__(self, builder: CampaignBuilder, words: Entry, home: str) -> None:
        self.builder, self.words, self.home = builder, words, home
        self.id = builder.new_id("quest")
        self.names: dict[str, Text | int] = {"home": builder.sites[home].name}
        self.leads: list[Lead] = []
        self.endings: list[Variant] = []
        self.ready: tuple[Need, ...] = (Need("quest", self.id),)
        """What the next step waits for."""

    def say(self, text: str) -> Text:
        return fill(text, **self.names)

    def cast_site(self, part: str, site: str) -> None:
        self.names[part] = self.builder.sites[site].name

    def cast_person(self, part: str, site: str, **fields: Any) -> str:
        who = self.words[part]
        person = self.builder.add_person(site, who, self.say(who["greeting"]), **fields)
        self.names[part] = self.builder.people[person].name
        if "after" in who:
            self.builder.remember(person, Need("done", self.id), self.say(who["after"]))
        return person

    def topic(self, words: Entry, **fields: Any) -> Topic:
        return self.builder.topic(self.say(words["label"]), self.say(words["reply"]), **fields)

    def lead(self, text: str, site: str, until: str) -> None:
        self.leads.append(Lead(self.say(text), (flag(until),), site))
        self.ready = Need("quest", self.id), flag(until)

    def step(
        self, words: Entry, holder: str, *effects: Effect, after: str | None = None, told: bool = False
    ) -> str:
        """A lead to a person or site, and the topic there that fulfils it. Returns the flag that it sets.

        What is only `told` holds for the party that heard it.
        """
        builder, done = self.builder, self.builder.new_id("flag")
        when = (*self.ready, flag(after)) if after else self.ready
        when += tuple(Need("has", effect.what) for effect in effects if effect.kind == "take")
        effects += (Effect("learn" if told else "set", done),)
        builder.add_topic(holder, self.topic(words, when=when, effects=effects))
        self.lead(words["lead"], builder.people[holder].site if holder in builder.people else holder, done)
        return done

    def finish(self, experience: int, level: int, rewards: tuple[Effect, ...]) -> None:
        title, text, ending = (self.say(self.words[part]) for part in ("title", "text", "ending"))
        self.builder.quests[self.id] = Quest(
            title, text, tuple(self.leads), experience, ending, tuple(self.endings), rewards, level
        )
