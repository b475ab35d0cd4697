# The guided start. Each message explains, and its `.do` says what to press.

guide-talk = Goblins have carried off the miller, and your three heroes must bring him out. Everything here is settled by one die: roll the number shown, or more. First, the miller’s mother may spare a potion.
    .do = Let Aldous talk to her.
guide-enter = A 4 against her 3, and the potion is yours. The hero with the torch leads, and is the one who looks out for traps. That is Wren, who has the keenest eye.
    .do = Go in.
guide-explore = The map grows as you explore. Hover over anything, or press and hold it, to learn what it is. Where a risk is known, the choice shows your chance.
    .do = Go north.
guide-heal = Wren noticed a trap too late, and it cost her a life. Most heroes have just three, and the dead stay dead. A Sage’s spells never fail, but each has only a few charges.
    .do = Let Aldous heal Wren.
guide-onward = Wren also found a charm, which adds 1 to some of her rolls. Finds are picked up for you, and show on each hero’s card.
    .do = Go west.
guide-fight = Two goblins! Each has strength 4. Roll 4 or more, and it loses a life. Roll less, and your hero does. You choose who fights, and Borin has five lives and +1.
    .do = Let Borin attack.
guide-fight-again = Bad luck, but that is what a Brute is for. Wren gets a free shot before each attack. You could still flee, but once blows are struck it is too late to talk.
    .do = Attack with Borin again.
guide-blast = One down. Destruction wins a roll without the die. Charges do not come back, so it is usually saved for something worse, but try it once.
    .do = Let Aldous cast Destruction.
guide-farewell = The brass key opens the miller’s cage. Beat the Crumb King, free the miller, and get him outside to win. From here the dice are real. The light bulb gives a hint.
