"""What sets one bot's judgement apart from another's."""

from msgspec import Struct


class Style(Struct, frozen=True):
    """These defaults are `normal`. `hard` learns its own. Unless said, each multiplies a worth."""

    thrift: float = 0.9
    """What its last power is worth, as a share of what the side's best spell brings."""

    # Lives.
    boldness: float = 1.1
    """A foe's Life beside its own, so that it takes an even fight."""
    last_lives: float = 1.0
    """A Master's."""
    apprentices: float = 1.0
    monsters: float = 1.0
    beast: float = 1.0
    beast_in_passing: float = 1.0

    # Dangers.
    caution: float = 0.7
    """A blow that may come next turn, beside one struck now."""
    spellfire: float = 1.0
    mauling: float = 1.0
    remembers: bool = False
    """Whether it heeds the runes that the rival has shown."""
    suspicion: float = 1.0
    """Multiplies the chance that a mage has a wounding spell that it has not shown."""
    wariness: float = 1.0
    """Likewise, of Reflect."""
    draining: float = 1.0
    """The power that the rival spends on an answer."""

    # Ways to win.
    slaying: float = 1.0
    nerve: float = 0.0
    """Added to `slaying` as the chance against the Beast nears certainty."""
    rivalry: float = 0.0
    """Likewise, as the rival's chance does."""
    escaping: float = 1.0
    content_to_share: float = 0.515
    """A side that is no further ahead than this would sooner share a win."""

    # Errands.
    hunger: float = 0.0
    """Added to the worth of going for the rival Master, whatever the chances."""
    hunting: float = 1.0
    haste: float = 1.0
    """Each step toward him."""
    searching: float = 1.0
    master_searching: float = 1.0
    wells: float = 1.0
    delivery: float = 1.0
    escort: float = 1.0
    strolling: float = 1.0
    """Each step of a chore."""
    marching: float = 1.0
    """Each step toward the Beast, or the champion who will fight it."""

    # Spells.
    summoning: float = 1.0
    mending: float = 1.0
    tricks: float = 1.0
    """Wards, holds, pulls, thefts and Walls."""
    preparing: float = 1.0
    answering: float = 1.0

    # How far it trusts the learned value, beside its rules of thumb.
    trust_in_fields: float = 0.0
    trust_in_lives: float = 0.0
    trust_in_power: float = 0.0
    trust_in_leaving: float = 0.0
