# What the generator may put in a forest. Monsters are listed by strength.
titles: [The Tanglewood, Owl Hollow, The Wood of Wrong Turns, Blackbriar Chase, The Elder Grove, Wolfwater Forest]
entrances:
  - {name: Forest edge, text: The path goes in boldly and soon loses its nerve., props: [signpost, flowers]}
  - {name: Last fence, text: "Beyond it, the trees stand a little too close together.", props: [stump, bush]}
rooms:
  - {name: Charcoal burner's clearing, text: The mound still smokes. His lunch is half eaten., props: [campfire, log]}
  - {name: Standing stones, text: You count nine. Then ten., props: [menhir, menhir]}
  - {name: Bramble maze, text: The thorns keep souvenirs of everyone who has passed., props: [bush, bush]}
  - {name: Bluebell dell, text: "So pretty, so soft, and so full of sleeping bones.", props: [flowers, bones]}
  - {name: Lightning oak, text: "Split to the root, and still in leaf on one side.", props: [dead-tree, rock]}
  - {name: Toadstool ring, text: The grass inside is worn flat by dancing., props: [mushrooms, mushrooms]}
  - {name: Woodcutter's hut, text: The trees around it have been taking the logs back., props: [hut, stump]}
  - {name: Deer pool, text: "Many tracks lead to the water, and fewer away.", props: [puddle, reeds]}
  - {name: Wishing well, text: It has started throwing the coins back., props: [well, flowers]}
  - {name: Mossy ruin, text: A stone king lies face down in his own forest., props: [statue, rubble]}
  - {name: Windfall, text: A whole acre lies flat. There has been no wind., props: [log, log]}
  - {name: Antler shrine, text: Ribbons flutter from a pole of skulls., props: [totem, bones]}
  - {name: Badger bank, text: The holes are rather large for badgers., props: [rock, bush]}
  - {name: Cold camp, text: "Three bedrolls, neatly made, with ferns growing through.", props: [log, mushrooms]}
monsters:
  3: [{name: Carrion crow}, {name: Adder, art: snake}, {name: Goblin poacher, talks: true}]
  4: [{name: Grey wolf}, {name: Wood spider}, {name: Bandit, talks: true}]
  5: [{name: Wild boar}, {name: Brown bear}, {name: Hedge witch, talks: true}]
  6: [{name: Walking oak, art: treant}, {name: Moss troll}]
traps:
  wound: [Stake pit, Swinging log, Wolf trap]
  snare: [Poacher's noose, Grasping roots]
obstacles: [Rushing stream, Fallen trunk, Wall of thorns]
town:
  - {name: The beekeeper, art: elder, text: "Her mead closes wounds, and she knows what it is worth."}
  - {name: The pedlar, art: merchant, text: He could be talked into a free sample.}
dwellers:
  - {name: A hermit, art: elder, text: He came here for quiet and has had enough of it.}
  - {name: A dryad, art: spirit, text: She is generous to those who admire her tree.}
quests:
  - text: The reeve's daughter followed a light into the trees three nights ago.
    treasure: {kind: captive, name: The reeve's daughter}
    guardian: {name: Granny Nettle, art: witch, unique: true}
    room: {name: Crooked cottage, text: It smells of gingerbread. The oven is a generous size., props: [hut, mushrooms]}
  - text: A white wolf the size of a pony has closed the north road. The carters want proof that it is open.
    treasure: {kind: trophy, name: The white wolf's fang}
    guardian: {name: White wolf}
    room: {name: Wolf's rock, text: What you took for a snowdrift yawns., props: [rock, bones]}
  - text: The oldest tree has grown around the druids' golden bowl, and does not care to give it back.
    treasure: {kind: relic, name: The druids' bowl}
    guardian: {name: The Eldest Oak, art: treant, unique: true}
    room: {name: Heart of the wood, text: No birds and no wind. Yet every branch is moving., props: [menhir, flowers]}
