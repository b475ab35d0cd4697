# What the generator may put in a swamp. Monsters are listed by strength.
titles: [The Sallow Fen, Midgewater Mire, The Sunken Parish, Eelmother Marsh, The Grey Sloughs, Rushlight Bog]
entrances:
  - {name: End of the road, text: The cobbles go on under the water without you., props: [signpost, reeds]}
  - {name: Ferry landing, text: The boat is here. The ferryman's hat is over there., props: [boat, reeds]}
rooms:
  - {name: Reed island, text: It gives a little at each step and sighs., props: [reeds, reeds]}
  - {name: Eel traps, text: Something has been letting the eels out and putting other things in., props: [boat, barrel]}
  - {name: Drowned orchard, text: The apples are black and have gills., props: [dead-tree, dead-tree]}
  - {name: Peat cutting, text: A leathery hand sticks out of the bank. It is pointing back the way you came., props: [bones, puddle]}
  - {name: Frog parliament, text: Ten thousand voices fall silent for your speech., props: [lilies, log]}
  - {name: Leaning hut, text: It has been about to fall down for a century., props: [hut, reeds]}
  - {name: Sunken statue, text: Only the crown and the raised eyebrows are left above the mud., props: [statue, lilies]}
  - {name: Bubbling flat, text: The mud is talking in its sleep., props: [puddle, puddle]}
  - {name: Warning post, text: Three skulls on a pole. There is a nail for a fourth., props: [totem, bones]}
  - {name: Smugglers' hummock, text: "Empty kegs, and signs of a hasty career change.", props: [barrel, campfire]}
  - {name: Heron's graveyard, text: Long white bones stand upright in the shallows., props: [bones, reeds]}
  - {name: Glowing bank, text: The toadstools give enough light to regret by., props: [mushrooms, mushrooms]}
  - {name: Wrecked barge, text: It is nine miles from any river., props: [boat, log]}
  - {name: Boundary stone, text: Neither parish wants this side., props: [menhir, reeds]}
monsters:
  3: [{name: Giant leech}, {name: Bog toad}, {name: Mud goblin, talks: true}]
  4: [{name: Marsh snake}, {name: Will-o'-the-wisp}, {name: Smuggler, art: bandit, talks: true}]
  5: [{name: Crocodile}, {name: Bog body, art: zombie}, {name: Fen witch, talks: true}]
  6: [{name: Mire troll}, {name: Black slime}]
traps:
  wound: [Marsh gas, Hidden stakes, Rotten plank]
  snare: [Sucking mud, Eel net]
obstacles: [Sinking stones, Floating logs, Broken boardwalk]
town:
  - {name: The leech doctor, art: merchant, text: She also stocks one cure that works.}
  - {name: The reed cutter, art: elder, text: He keeps a flask for people about to do something stupid.}
dwellers:
  - {name: A stranded pedlar, art: merchant, text: He is lightening his load for anyone pleasant.}
  - {name: A marsh maiden, art: spirit, text: She drowns only the rude.}
quests:
  - text: The toad that ate the parish's wedding gold has been seen again. It clinks when it hops.
    treasure: {kind: hoard, name: The wedding gold}
    guardian: {name: The Toad King, art: toad, unique: true}
    room: {name: Royal puddle, text: The island in the middle blinks., props: [lilies, lilies]}
  - text: The ferryman has been taken to row for something that does not pay.
    treasure: {kind: captive, name: The ferryman}
    guardian: {name: Old Mossback, art: troll, unique: true}
    room: {name: Troll's landing, text: "A tired man, a large passenger, and a boat very low in the water.", props: [boat, bones]}
  - text: A drowned king's crown is souring the water for miles around.
    treasure: {kind: cursed, name: The Weeping Crown}
    guardian: {name: Drowned king, art: wight}
    room: {name: Sunken throne, text: He has held court here ever since the tide disobeyed him., props: [throne, reeds]}
