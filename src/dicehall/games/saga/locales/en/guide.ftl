# The guided start. Each message explains, and its `.do` says what to press.

guide-ask = You are Brannoch, a warrior, and two bots travel with you. The Vale’s fires are going out. Every story here starts by talking to someone.
    .do = Talk to Marjory Thrupp, and ask about the ember.
guide-accept = Quests give most of your experience. The journal keeps each one, and says what to do next.
    .do = Accept the quest.
guide-plot = The map shows only what you have seen or been told of. As the leader, you lay the course: click any cell, or a place named in a quest.
    .do = Lay a course to Nan’s Cottage.
guide-travel = Travel takes time, and roads are fastest. Creatures roam the wilds, and nobody can go for long without sleep.
    .do = Travel.
guide-go-in = Some places have rooms, which you explore one at a time.
    .do = Go inside.
guide-search = A check is an attribute plus a ten-sided die, against a number. Searching uses Perception, so Linden does it. It can turn up things and secret doors.
    .do = Search the porch.
guide-next-room = A piece of wire will do for a lockpick. Click a portrait at any time to see that character’s sheet and bag.
    .do = Go to the next room.
guide-attack = Goblins! An attack is your attack number plus a die, against their defence plus a die. Whatever you win by is the wound. Linden has already shot one.
    .do = Attack the wounded goblin.
guide-farewell = Well fought. Nan’s daybook is in her bedroom. Sleep does not heal wounds, so look for potions and temples. From here the dice are real. The light bulb gives a hint.
