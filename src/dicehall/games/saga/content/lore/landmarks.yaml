# Sights in the open. Each gives healing, a view, coins, a spell, or an item of some kind.
sights:
  - art: stones
    grounds: [plain, hills, snow]
    nouns: [Stones, Ring, Dancers]
    text: Nine stones stand in a ring, or ten if you count the other way round.
    label: Trace the carvings
    reply: Your finger goes round the last curl, and those of you with the knack know something new.
    gives: spell
  - art: pool
    grounds: [forest, hills, marsh]
    nouns: [Well, Spring, Pool]
    text: Clear water wells up under a thorn tree hung with old bandages. There is enough for one good wash.
    label: Bathe your wounds
    reply: It is so cold that you forget where it hurt. When you look, so has the wound.
    gives: healing
  - art: tower
    grounds: [hills, plain, waste]
    nouns: [Beacon, Lookout, Tower]
    text: A watchtower, with most of a staircase.
    label: Climb to the top
    reply: The country lies spread out below, and you mark three things on the chart before your knees notice.
    gives: view
    attribute: dexterity
    outcomes: climbed/slipped
    failure: You find the missing stair.
  - art: wreck
    grounds: [sea]
    nouns: [Wreck, Ribs, Reef]
    text: A ship lies on her side above the tide line, with the look of having meant to.
    label: Heave up the hatch
    reply: The cargo was turnips. The captain's savings were under the turnips.
    gives: coins
    attribute: strength
    outcomes: heaved/dropped it
    failure: The hatch comes up a foot, and goes down again on yours.
  - art: grove
    grounds: [forest]
    nouns: [Oak, Grove, Yew]
    text: A tree so old that the others stand back from it. There is a hollow, high up.
    label: Climb to the hollow
    reply: Generations of magpies have been saving up for this.
    gives: goods
    attribute: mobility
    outcomes: climbed/fell
    failure: You meet every branch on the way down.
  - art: shrine
    grounds: [plain, farmland, hills, snow]
    nouns: [Shrine, Cross, Rest]
    text: A little roof shelters a little god. The sign says TAKE WHAT YOU NEED, and in smaller letters, NEED.
    label: Take what you need
    reply: There is one bottle left. The god looks the other way, tactfully.
    gives: potion
  - art: burnt
    grounds: [plain, farmland, waste]
    nouns: [Farm, Croft, Ashes]
    text: A chimney stands by itself in a black field. The footprint beside it has filled with rain, and has ducks.
    label: Sift the ashes
    reply: Under the hearthstone is the one thing that they were saving for best.
    gives: tool
    attribute: perception
    outcomes: spotted it/found the cellar
    failure: You discover that the house had a cellar.
  - art: hut
    grounds: [marsh, forest, snow]
    nouns: [Hermitage, Cell, Bothy]
    text: The note on the door says that the hermit has gone to town, for the company.
    label: Read the hermit's diary
    reply: Thirty years of "Nothing today", and a very good map.
    gives: view
  - art: stones
    grounds: [waste, plain, hills]
    nouns: [Field, Cairn, Stand]
    text: A battle was fought here over something. A weapon still stands in the cairn, wedged tight.
    label: Pull it out
    reply: It comes free. You are not king of anywhere, but it is a good one.
    gives: weapon
    attribute: strength
    outcomes: drew it/strained
    failure: Something gives, and it is your back.
  - art: lighthouse
    grounds: [sea]
    nouns: [Light, Point, Lamp]
    text: The lamp is out, and the gulls have whitewashed the rest.
    label: Look through the keeper's glass
    reply: It was pointed inland. The keeper took a close interest in the neighbours.
    gives: view
  - art: mill
    grounds: [river, lake]
    nouns: [Mill, Wheel, Race]
    text: The wheel still turns, grinding nothing very fine. Something glints behind it.
    label: Snatch it from behind the wheel
    reply: It is the miller's second set of takings, which the tax collector never met.
    gives: coins
    attribute: dexterity
    outcomes: snatched it/went round
    failure: You go round twice.
  - art: pool
    grounds: [waste, snow, peak]
    nouns: [Kettle, Baths, Cauldron]
    text: A hot spring, smelling of eggs. It takes an age to fill again once the plug of mud is out.
    label: Have a soak
    reply: You come out pink, whole, and smelling of eggs.
    gives: healing

# Two stones that a party can step between, once it has woken both.
twin_stones:
  art: stones
  grounds: [plain, hills]
  nouns: [Stones, Ring]
  text: A tall stone with a hole in it, big enough for a horse. The weather in the hole is not quite the weather here.
  wake:
    label: Knock on the stone
    reply: It hums. A long way off, something hums back. Knock on that one too, and the two will be one doorway.
  step:
    label: Step through the hole
    reply: It is one step, with a cold bit in the middle.
