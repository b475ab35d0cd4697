# Emberwake, the written campaign of Wayfarers. This file gives away the whole story.
#
# One night a year the dragon under the Kettle sleeps, and a bearer from the Vale keeps watch over her egg and is
# paid with an ember. The Vale has kept the holiday and forgotten the reason. This year Provost Snell had the egg
# stolen to heat his town, and the Kindlers took it from him. The dragon is following its trail, roof by roof.
#
# The main quest's leads mirror those of its six chapters, so that it can be followed by itself. Three side quests
# change the end: her name softens the dragon, her name and the song make peace, and the bell eases the watch.
format: dicehall/campaign/1
edition: 2
title: Emberwake
text: Every autumn the Vale puts out its fires, and old Nan Brindle carries an ember down from the mountain to light
  them again. This year she came back without it, and then she vanished. Now the fires burn thin, there is frost on the
  plums, and on Tuesday something took the roof off a barn and set it down neatly in the next field.
starts: [tansy_cross]
opening: force emberwake
main_quest: emberwake

land: |
  ~~~~~~hhs^^^^^ss^^^^^^^^^^^^^^^^^^^^^^^^^^^sssss
  ~~~~~hhhss^^^sss^^^ss^^^^^^^^^^^ss^^^^^^^^ssssss
  ~~~~~hhhhs^^hhss^^sss^^^^^^^^^^swWw^^^^^^^sssoss
  ~~~~hhffhhhhhhhs^^hss^^^^^^^^^sswwWwww^^^^^ssoss
  ~~~~hffffhhffhhhhhhhs^^^^r^^^^^wwwWwwwww^^^sssss
  ~~~~fffffffffffhhhhhhh^^^rh^^^^^wwwWwwwww^^^ssss
  ~~~fffffffffffffhhfhhhh^rrhh^^^^^wwWWWWw^^^^sss^
  ~~~ffffffffffffffffffhhhrhhss^^^^^Wwww^^^^^sss^^
  ~~ffffffffffffoffffff.hhrhhhs^^^^^^^^^^^^^^shh^^
  ~~~ffffffffffoofffff..ooohhhhh^^^^^^^^^s^^hhhhh^
  ~~~~fffffffffffffff..ooooo.hhhhhhHh^^sssshhhhhhh
  ~~~~~fffffffffffff...ooooo..hhhhHhhhhhshhhhhffhh
  ~~~~~.fffffffffff.....ooo...fhhHhhhhhhhhhhhffffh
  ~~~~..ffffFFffff..hh....r..fffHh=Hhhhhhhh.ffffff
  ~~~....fffFfFFf..hhhh...r..ffFf...Hhhhh....fffff
  ~~~.....fFffff==.hhhh===r===Ff....=hhhhh...ffff.
  ~~.......Ffff...=HHHH...r....=.....=.hh...mmff..
  ~~~......=ff..f...hH...rr.,,.=..ff.=....mmmmm..~
  ~~~~......=..fff....=..r.,,,=..ffff=...mmmmmmm~~
  ~~~~...ff..=ffff...,;,rr,,,,=..fffff=.mmmommmm~~
  ~~~...ffff.=.fff..,,,;r,,,,=....fff.=mmmoommmmm~
  ~~~...ffoo,;,.Ff.,,,,;r,,;=..hh.....Mmmmmmmmmmm~
  ~~.....foo,;,;..,,,,;;R;;,..hhhh....mmmmmmmmmm~~
  ~~......,,,;,;,,,,,;,,rr.=..hhh....mmmmmmmommm~~
  ~~~....,,,,,;;;,,;=.,,.r..F..h.....mmmmmmmoom~~~
  ~~~~...,,,,,,,,;;......rrffF........mMMMmmmmm~~~
  ~~~~~...,,,,,,,..ff.....rffF..,,,...=mmmmmmm~~~~
  ~~~~~....,,.....ffff....r.f=.,,,,,==..mmmm~~~~~~
  ~~~~hh.........fffff...rr...;,,,;;.....mm~~~~~~~
  ~~~hhhh...~~....fff...mrm...,;,;,==...~~~~~~~~~~
  ~~~hhh..~~~~~~.......mmrmm..,;;....Hh~~~~~~~~~~~
  ~~~~h~~~~~~~~~~~....~~mrm~...=..~~hHh~~~~~~h~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~hH~~~~~hh~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~H~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

danger: |
  444444444444444444444444444444444444444444555555
  444444444444444444444444444444444444444444555555
  444444444444444444444444444444444344444444555555
  333333333333333333333333333334444434444444555555
  333333333333333333333333333334444434444444555555
  333333333333333333333333333334444443444444555555
  333333333333333333333333333334444443333444444444
  333333333333333333333333333334444434444444444444
  222222222222222222222222222334444444444444444444
  222222222222222222222222222333333333333334444444
  222222222222222222222222222333333233333334444444
  222222222222222222222222222333332333333334444444
  222222222222222222222222222333303333333333333333
  222222222201222222222222222333232233333333333333
  222222222111111122222222222332333323333333333333
  222222211111111111222111211223333323333333333333
  222222111111111111111222222332333332333333333333
  222221111111111111112222222221222221233333333333
  222211111111111111111222222212222221233333333333
  222111111111111111111122222212222222133333333333
  222111111111111111111122222122222222133333333333
  221111111111111111111012211222222222133333333333
  221111111111111111111111122222222222233333333333
  221111111111111111111112212222222222233333333333
  221111111111011111111112221222222222233333333333
  221111111111111111111112222122222222222033333333
  221111111111111111111112222122222222133333333333
  221111111111111111111112222122222211233333333333
  222111111111111111111122222212221122233333333333
  222111111111111111111122222221212112233333333333
  222211111111111111111222222221122221233333333333
  222221111111111111112222222220222221233333333333
  222222111111111111122222222222222222133333333333
  222222211111111111222222222222222222133333333333
  222222222111111122222222222222222222233333333333
  222222222222222222222222222222222222233333333333

changes:
  - {flag: bridge_built, cells: [[24, 15]], letter: R}
  - {flag: causeway_open, cells: [[37, 22], [38, 23], [39, 24]], letter: M}
  - {flag: pass_open, cells: [[34, 9], [34, 8]], letter: A}
  - {flag: snell_exposed, cells: [[33, 26], [34, 26], [34, 27], [34, 28], [33, 29]], letter: ","}
  - {flag: wake_kept, cells: [[31, 4], [32, 4], [33, 4], [32, 5], [33, 5], [36, 4], [37, 4], [36, 5]], letter: "."}
  - {flag: dragon_slain, cells: [[34, 2], [32, 3], [35, 3], [31, 4], [32, 4], [33, 4], [35, 4], [36, 3]], letter: s}

items:
  daybook: {name: Nan's daybook, art: book, kind: token, text: 'The last page says: I slept. It is gone. Madam will come looking.'}
  goose: {name: The Magistrate, art: sack, kind: token, text: A goose. He is under your arm and under protest.}
  plum_cake: {name: Plum cake, art: sack, kind: token, text: Eleven years of apology and a pound of butter.}
  ladle: {name: Mother Bunn's ladle, art: goblet, kind: token, text: Hardly worth a feud.}
  charter: {name: Road wardens' charter, art: scroll, kind: token, text: Makes robbery a salaried post.}
  bridge_hat: {name: Bridgekeeper's hat, art: crown, kind: token, text: Cut from most of a sail.}
  fort_key: {name: Captain's key, art: key, kind: token, text: It is labelled KEY.}
  study_key: {name: Study key, art: key, kind: token, text: Still cold from the Provost's nightstand.}
  livery: {name: Coal-heavers' smocks, art: tunic, kind: token, text: Nobody looks at whoever brings the coal.}
  letter_book: {name: Snell's letter book, art: book, kind: token, text: He kept a fair copy of his own crime.}
  vestry_key: {name: Vestry key, art: key, kind: token, text: Green with damp.}
  shawl: {name: Nan's shawl, art: cloak, kind: token, text: Scorched in an egg-shaped patch.}
  eel_kettle: {name: Eel kettle, art: goblet, kind: token, text: Scrubbed three times. It makes no difference.}
  cracked_bell: {name: Sticky bell, art: bell, kind: token, text: Cracked and full of damson.}
  wake_bell: {name: The wake bell, art: bell, kind: token, text: Frost slides off whatever hears it.}
  egg: {name: The Ember, art: egg, kind: token, text: As big as a bread oven and as warm. Now and then it kicks.}
  vale_ember: {name: This year's ember, art: lantern, kind: token, text: Enough for every hearth in the Vale.}
  nans_poker: {name: Nan's poker, art: mace, kind: weapon, strength: 4, weight: 1, price: 60, text: Has settled fires and arguments.}
  goose_quill: {name: The Magistrate's quill, art: amulet, kind: magic, spell: bull_heart, charge: 12, price: 40, text: Whoever holds it fears nothing and bites.}
  starling_bow: {name: Starling bow, art: bow, kind: weapon, strength: 5, weight: 1, price: 260, ammo: arrows, two_handed: true, text: The string does an impression of a blackbird.}
  bearers_blade: {name: First bearer's sword, art: sword, kind: weapon, strength: 6, weight: 1, price: 340, text: Notched by something very cold.}

creatures:
  toll_captain: {name: Captain Fairly, art: bandit, text: She will give you a receipt., life: 60, defence: 7, experience: 240,
    initiative: 6, defences: 2, blows: {name: Sabre, attack: 12}, danger: 3, coins: 40, lone: true,
    habit: leads, habit_strength: 2}
  sister_ardent: {name: Sister Ardent, art: cultist, text: Has not had a doubt or an eyebrow for years., life: 110, defence: 9,
    experience: 500, initiative: 6, defences: 2, danger: 4, coins: 70, lone: true,
    blows: [{name: Blowpipe, attack: 19}, {name: Hot glass, attack: 17, effect: break}],
    habit: leads, habit_strength: 2}
  weaver: {name: Old weaver, art: spider, text: She has her eye on the thinnest of you. All eight., life: 57, defence: 4,
    experience: 220, initiative: 7, pursuit: 13, defences: 2, danger: 3, hide: spider_silk, habit: stalks, habit_strength: 3,
    blows: [{name: Fangs, attack: 18, effect: poison}, {name: Forelegs, attack: 19}]}
  verger: {name: The verger, art: wight, text: He will not have talking during the service., life: 90, defence: 5,
    experience: 300, initiative: 4, pursuit: 12, danger: 4, coins: 30, lone: true, habit: leads, habit_strength: 2,
    blows: {name: Candlestick, attack: 20}}
  pit_crawler: {name: Pit crawler, art: centipede, text: It runs on time., life: 170, defence: 4, experience: 520, initiative: 6,
    pursuit: 14, attacks: 3, defences: 3, danger: 4, hide: crab_shell, lone: true, habit: winds_up, habit_strength: 8,
    blows: {name: Pincers, attack: 20}}
  madam: {name: Madam, art: dragon, text: She has not slept and she is past listening., life: 230, defence: 7, experience: 3000,
    initiative: 7, pursuit: 20, attacks: 3, defences: 2, blows: [{name: Jaws, attack: 27}, {name: Tail, attack: 24}],
    breath: {name: Fire, attack: 21}, danger: 5, coins: 400, hide: dragon_scale, lone: true, habit: avenges, habit_strength: 3}
  morrowglede: {name: Morrowglede, art: dragon, text: Her heart is not in it. Her teeth are., life: 220, defence: 6,
    experience: 2600, initiative: 5, pursuit: 18, attacks: 3, defences: 2,
    blows: [{name: Jaws, attack: 26}, {name: Tail, attack: 23}], breath: {name: Low fire, attack: 20}, danger: 5, coins: 400,
    hide: dragon_scale, lone: true, habit: avenges, habit_strength: 2}
  rimeworm: {name: The Rimeworm, art: drake, text: Winter with a mouth on it., life: 205, defence: 4, experience: 2400,
    initiative: 6, pursuit: 20, attacks: 3, defences: 2, blows: [{name: Icicle teeth, attack: 25}, {name: Coils, attack: 22}],
    breath: {name: Black frost, attack: 19}, danger: 5, hide: dragon_scale, lone: true, habit: stalks, habit_strength: 4}

sites:
  # Towns and villages
  tansy_cross:
    name: Tansy Cross
    kind: village
    art: village
    at: [12, 24]
    text: Twenty chimneys, and hardly a sock's worth of smoke between them. The Emberwake bunting is still up because
      nobody can agree that it is over. The reeve is on the green, looking for someone to be brisk at.
    variants:
      - when: nan_safe
        text: Word has come that Nan is alive, and someone has washed the bunting. The frost now lies until noon.
      - when: done emberwake
        text: Every chimney is smoking like a lord. They have put up a plaque to you, and spelled nearly all of it
          right.
  pennyford:
    name: Pennyford
    kind: town
    art: town
    at: [21, 21]
    text: A market town with a fine stone bridge. It has not had a ford for two centuries, but has kept the penny. The
      carters' stable has its roof on back to front.
    variants:
      - when: done the_mender
        text: Market day in Pennyford. Not a hinge squeaks in the whole town, and the clock is right, which has upset
          everybody.
  under_bough:
    name: Under Bough
    kind: village
    art: village
    at: [10, 13]
    text: Nine houses and an inn, built among the roots of the Hushwood. It is very quiet, and people keep glancing up
      as if the quiet were a leak.
    variants:
      - when: knows_song
        text: Ten thousand starlings are doing impressions of the inn door. The villagers shout over the din, perfectly
          happy.
  herringate:
    name: Herringate
    kind: town
    art: port
    at: [29, 31]
    text: Tar, gulls and steep wet steps. New copper pipes run from the Provost's hill to every house in the poorest
      street, and all of them are cold.
    variants:
      - when: snell_spared
        text: Coal carts are going down Shiver Street, paid for by nobody knows whom. The Provost has been seen without
          his watch.
      - when: snell_exposed
        text: The town has a new council, which meets in the fish market and can be heard at sea. Shiver Street is
          wintering in the Provost's ballroom.
  stilts:
    name: Stilts
    kind: village
    art: village
    at: [39, 25]
    text: A village on legs, with a ladder for a high street. Everything is either an eel, for catching eels, or made of
      eel.
    variants:
      - when: nan_safe
        text: The village on legs has had its ladders scrubbed and its children's necks inspected. Nan Brindle is
          staying.
  clinker:
    name: Clinker
    kind: town
    art: city
    at: [31, 12]
    text: A mining town cut into the foot of the Kettle. The mountain has steamed gently for as long as anyone
      remembers, and now it has stopped.
    variants:
      - when: pass_open
        text: Ore carts rattle through Clinker again. Everybody is black to the eyebrows and in a wonderful mood.
      - when: wake_kept
        text: The Kettle is steaming again, in long slow puffs. The whole town goes about in its socks so as not to wake
          her.
      - when: dragon_slain
        text: Snow has settled on the Kettle for the first time. The miners stand you drinks, and do not look up at it.

  # Landmarks
  lidless_barn:
    name: The Lidless Barn
    kind: landmark
    art: farm
    at: [16, 25]
    text: The roof stands in the next field with every slate in place and the swallows still in it. Five long scratches
      run down each gable.
    topics:
      - label: Look inside
        reply: The hay has been lifted out and sorted through, and the cow put back. In one corner is a round scorch
          between two cart ruts, and the ruts go toward Pennyford.
        effects: [learn saw_barn, reveal pennyford]
    finds: [{number: 10, coins: 6}, {number: 13, item: hatchet}]
  duckweed_mere:
    name: Duckweed Mere
    kind: landmark
    art: pool
    at: [10, 22]
    text: A round green pond with one warm corner, where a spring comes up. Things that people have dropped wink on the
      bottom.
    encounter: mere_crabs
    topics:
      - label: Pick up the goose
        when: goose_asked
        reply: The Magistrate is sitting in the warm corner like a man in his bath. He bites each of you once, for the
          record, and consents to be carried.
        effects: [give goose]
    finds: [{number: 9, coins: 5}, {number: 12, item: healing_herb}, {number: 15, item: amber}]
  old_mill:
    name: Dimmock's Mill
    kind: landmark
    art: mill
    at: [22, 25]
    text: Abandoned for thirty years. The wheel turns without a sound, and somebody has darned the sacks.
    topics:
      - label: Leave a broken buckle on the step, and hide
        when: [clue_flour, clue_prints]
        reply: After an hour the wrongness of it is too much for him. A very small goblin creeps out with a very small
          hammer, sees you, and finishes the buckle before he puts his hands up.
        effects: set mender_found
    finds: [{number: 11, item: wire}, {number: 14, item: lantern, broken: true}]
  grudge_bridge:
    name: Grudge Bridge
    kind: landmark
    art: broken_bridge
    at: [23, 15]
    text: Two handsome ends of a bridge. The middle is stacked on the bank, beside a ferry raft with cobwebs on it.
    variants:
      - when: bridge_built
        art: bridge
        text: The bridge has its middle back, and the road runs straight on to Clinker.
      - when: [bridge_built, ogre_hired]
        art: bridge
        text: The bridge is whole, and an ogre in an enormous hat is telling a hay cart its history. The carter has been
          here some time.
    encounter: ferry_ogre
  wishing_oak:
    name: The Complaining Oak
    kind: landmark
    art: grove
    at: [14, 11]
    text: Other woods have wishing trees. This one is hung with three hundred years of grievances on ribbons, and looks
      well on it.
    topics:
      - label: Read the oldest ribbon
        reply: “My turn for the Wake AGAIN, and Hob has never gone once, and he has the better sword.” It does not say
          why a holiday needs a sword.
      - label: Hang up a complaint
        reply: You write something about your feet. The leaves sigh in sympathy, and you do feel better.
        effects: heal 10
    finds: [{number: 11, item: ribbons}, {number: 14, item: truffle}, {number: 17, item: ward_ring}]
  looking_water:
    name: Looking Water
    kind: landmark
    art: pool
    at: [20, 11]
    text: The lake is so still that the mountains hang in it. Along the north shore runs a track of thick white ice, as
      wide as a road, with belly scales printed in it.
    topics:
      - label: Study the track
        reply: It comes from the north, circles, and points at the Kettle. Whatever lifts roofs leaves scorch marks, so
          this is something else.
    finds: [{number: 11, item: fish}, {number: 14, item: pearl}, {number: 17, item: fire_wand, broken: true}]
  charcoal_camp:
    name: The Burners' Clearing
    kind: landmark
    art: camp
    at: [33, 19]
    text: The charcoal burners have gone home, because their stacks will not stay lit. They left in a sulk, and not
      tidily.
    encounter: camp_boar
    finds: [{number: 11, item: bark_potion}, {number: 14, item: axe}, {number: 18, item: gauntlets}]
  wreck:
    name: The Prudence
    kind: landmark
    art: wreck
    at: [5, 30]
    text: A merchant ship, a surprising way up the beach. Her figurehead has one hand over its eyes.
    encounter: wreck_crew
    finds: [{number: 10, coins: 25}, {number: 13, item: mail, broken: true}, {number: 17, item: spyglass}]
  lighthouse:
    name: Long Meg Light
    kind: landmark
    art: tower
    at: [36, 33]
    text: The lamp is dark, and the gallery is full of sticks, fish bones and stolen hats.
    variants:
      - when: lamp_lit
        art: lighthouse
        text: The beam swings out over the water, and the herring boats come home along it in a row.
    encounter: harpies
    topics:
      - label: Climb up and light the lamp
        when: harpies_gone
        reply: It takes eleven matches. As the beam goes round it catches something vast and winged, far out, lifting
          the deck off a hulk and peering in.
        effects: set lamp_lit
    finds: [{number: 12, item: plumes}, {number: 16, item: pearl}]
  causeway:
    name: The Bishop's Causeway
    kind: landmark
    art: stones
    at: [38, 23]
    text: The old road north from Stilts, sunk under weed since the road gang left. The Bishop is the crocodile.
    variants:
      - when: causeway_open
        text: Fresh planks run north toward Clinker. A small sign marks where the Bishop used to sit.
    encounter: the_bishop
    finds: [{number: 13, item: amber}, {number: 17, item: boots}]
  hags_hut:
    name: Goody Sloe's Hut
    kind: landmark
    art: hut
    at: [40, 21]
    text: It leans over a black pool, in a cloud of wasps and hot sugar. The jam pan on the fire is bronze, and has an
      inscription upside down round the rim.
    variants:
      - when: bell_got
        text: The hut smells of damsons and, faintly, of eel. There is a queue.
    finds: [{number: 12, item: bitterroot}, {number: 16, item: mag_potion, craft: herb_lore}]
  eyrie:
    name: Windy Knuckle
    kind: landmark
    art: stones
    at: [27, 8]
    text: A fist of rock above the lake, where griffins have always nested. Feathers blow about in the heather.
    encounter: wyvern
    finds: [{number: 12, item: plumes}, {number: 16, item: gem}, {number: 19, item: cloak}]
  giants_larder:
    name: The Giant's Larder
    kind: landmark
    art: ruin
    at: [46, 1]
    text: A castle with its front taken off and shelves put in. Nobody needs to come here.
    encounter: giant
    finds: [{number: 12, item: old_crown}, {number: 16, item: star_sword}, {number: 20, item: storm_wand}]
  near_needle:
    name: The Near Needle
    kind: landmark
    art: stones
    at: [19, 21]
    text: A tall stone with a hole in it, big enough for a horse. The weather in the hole is not quite the weather here.
    topics:
      - label: Knock on the stone
        reply: It hums. A long way off, something hums back. Knock on that one too, and the two will be one doorway.
        effects: [learn near_needle_woken, reveal far_needle]
      - label: Step through the hole
        reply: It is one step, with a cold bit in the middle.
        when: [near_needle_woken, far_needle_woken]
        effects: teleport far_needle
  far_needle:
    name: The Far Needle
    kind: landmark
    art: stones
    at: [32, 13]
    text: A tall stone with a hole in it, big enough for a horse. The weather in the hole is not quite the weather here.
    topics:
      - label: Knock on the stone
        reply: It hums. A long way off, something hums back. Knock on that one too, and the two will be one doorway.
        effects: [learn far_needle_woken, reveal near_needle]
      - label: Step through the hole
        reply: It is one step, with a cold bit in the middle.
        when: [near_needle_woken, far_needle_woken]
        effects: teleport near_needle

  # Closed places
  cottage:
    name: Nan's Cottage
    kind: place
    art: hut
    at: [14, 21]
    text: A low white cottage at the end of the lane. The door is open, and someone inside is playing a saucepan.
    variants:
      - when: cottage_cleared
        text: A low white cottage, waiting for its owner.
      - when: done emberwake
        text: Smoke stands up from the chimney. A note on the door says GONE TO BED, and under that, MEAN IT.
    rooms:
      porch:
        name: Porch
        at: [0, 1]
        text: Forty-one pairs of worn-out boots stand in a row, one for each year. The lantern hook is empty, and small
          muddy footprints lead to the kitchen.
        finds: [{number: 8, item: wire}]
        topics:
          - label: Look under the mat
            reply: No key, but a lockpick, and a note. “Lost the key. Use this. N.”
            effects: give lockpick
      kitchen:
        name: Kitchen
        at: [1, 1]
        text: Jam on the table, jam on the floor, jam on the ceiling. Over the hearth hangs a sampler that reads ONE TO
          SLEEP AND ONE TO WAKE.
        encounter: jam_goblins
        finds: [{number: 9, item: healing_potion}]
      stairs:
        name: Stairs
        at: [2, 1]
        text: Narrow and steep. Nan lives alone, and has made her own arrangements about burglars.
        hazard: {name: A flatiron on a string, trap: dexterity/10 ducked/clonked, effects: hurt 2}
      bedroom:
        name: Bedroom
        at: [2, 0]
        text: The bed has not been slept in. She packed in a hurry, and took the stout stick and all the peppermints.
        chest:
          name: Nan's tin box, with her daybook showing under the lid
          lock: {strength: 7, resistance: 9}
          effects: [give daybook, earn 18]
      pantry:
        name: Pantry
        at: [1, 2]
        text: One shelf is labelled FOR MADAM. It holds a fire rake, a gallon of scale polish, and a back-scratcher
          eleven feet long.
        finds: [{number: 9, item: nans_poker}, {number: 13, coins: 9}]
      cubby:
        name: Behind the pickles
        at: [2, 2]
        text: A cupboard with a stool in it, where Nan goes when the reeve calls.
        finds: [{number: 8, item: might_potion}, {number: 11, item: buckler, broken: true}]
    doors:
      - rooms: [porch, kitchen]
      - rooms: [kitchen, stairs]
      - rooms: [stairs, bedroom]
      - rooms: [kitchen, pantry]
      - {rooms: [pantry, cubby], secret: 12}
  fort:
    name: Fort Reasonable
    kind: place
    art: castle
    at: [19, 16]
    text: A hill fort beside the north road, with its roof leaning against the wall. A board lists the prices for being
      robbed, with a reduction for children.
    variants:
      - when: fort_chartered
        text: The board now says ROAD WARDENS. The prices are the same, but they have started filling in the potholes.
      - when: fort_beaten
        art: ruin
        text: The fort stands empty. Someone has written CLOSED on the price board, and initialled it.
    rooms:
      gate:
        name: Gate
        at: [0, 1]
        text: A bell, a bench, and a rope to show you where to queue.
      yard:
        name: Yard
        at: [1, 1]
        text: Confiscated goods stand in rows, each with a ticket. In the middle is a round scorch on the cobbles.
        encounter: fort_yard
        finds: [{number: 11, item: arrows}, {number: 14, item: spear}]
      kennel:
        name: Lost property
        at: [1, 2]
        text: Mostly things that were lost at knifepoint.
        hazard: {name: A shelf of other people's anvils, trap: mobility/13 dodged/buried, effects: hurt 3}
        finds: [{number: 10, item: leather}, {number: 14, item: longsword, broken: true}]
      hall:
        name: Captain's hall
        at: [2, 1]
        text: Open to the sky. The furniture is under umbrellas.
        encounter: fort_captain
      office:
        name: Counting room
        at: [3, 1]
        text: Nine years of highway robbery, filed by date.
        topics:
          - label: Look up the warm crate in the receipts
            when: carter_asked
            reply: “One crate, warm, ticking. Robbed, then un-robbed on sight of the seal of Provost Snell of
              Herringate.” The next entry is “One old woman, on foot, same direction. Not robbed; she knew my mother.”
            effects: [learn receipt_read, force copper_pipes]
      strongroom:
        name: Pension fund
        at: [2, 0]
        text: Even bandits must think of the future.
        chest:
          name: Iron-bound box
          lock: {strength: 12, resistance: 13}
          effects: [earn 70, give boots]
    doors:
      - rooms: [gate, yard]
      - rooms: [yard, kennel]
      - rooms: [yard, hall]
      - {rooms: [hall, office], lock: {strength: 9, resistance: 10, key: fort_key}}
      - {rooms: [hall, strongroom], secret: 13}
  loomhollow:
    name: Loomhollow
    kind: place
    art: cave
    at: [7, 9]
    text: A dell roofed over with grey silk. From deep inside comes a muffled noise, like an orchestra in a cupboard.
    variants:
      - when: knows_song
        art: grove
        text: Daylight has got into the dell. Rags of silk hang from the trees, and the starlings are lining their nests
          with it.
    rooms:
      lip:
        name: The lip
        at: [0, 0]
        text: The first threads are as thick as washing lines, and hum when you breathe.
        finds: [{number: 11, item: bitterroot}]
      larder:
        name: Larder
        at: [1, 0]
        text: Parcels hang in rows. One is the shape of a tax collector.
        encounter: larder_spider
        finds: [{number: 11, coins: 30}, {number: 14, item: antidote}]
      log:
        name: Fallen elm
        at: [1, 1]
        text: A mossy trunk lies across a gully with no visible bottom.
        finds: [{number: 13, item: spider_silk}]
      loom:
        name: The loom
        at: [2, 1]
        text: The web here has a border of oak leaves. It is honestly lovely.
        encounter: loom_spiders
      roost:
        name: The roost
        at: [3, 1]
        text: Every starling in the Hushwood is here in one enormous net, and all of them are giving advice.
        variants: [{when: starlings_free, text: An empty net and a great deal of birdlime.}]
        topics:
          - label: Cut the net
            reply: They go up like smoke from a bonfire. The last one pauses to say “Mind the step” in the voice of
              somebody's long-dead aunt.
            effects: set starlings_free
      hollow:
        name: Weaver's store
        at: [2, 2]
        text: Where the spiders keep their best work.
        chest:
          name: A pedlar's trunk, webbed shut
          lock: {strength: 11, resistance: 14}
          effects: [give silk_coat, earn 30]
    doors:
      - rooms: [lip, larder]
      - rooms: [larder, log]
      - rooms: [log, loom]
        hazard: {name: The slippery trunk, trap: dexterity/11 crossed/fell, effects: hurt 4, rescue: strength/12 saved/lost}
      - rooms: [loom, roost]
      - {rooms: [loom, hollow], secret: 14}
  snell_house:
    name: Snell House
    kind: place
    art: manor
    at: [33, 27]
    text: The finest house on the coast, with a tarpaulin where the roof should be. The roof is in the rose garden. The
      coal door is ajar.
    variants:
      - when: snell_exposed
        text: Washing hangs from every window, and the lawns have been dug for leeks. Forty families live here now.
    rooms:
      coal_hole:
        name: Coal hole
        at: [0, 1]
        text: Swept bare. The richest man in Herringate has not bought coal for himself in six years.
      scullery:
        name: Servants' passage
        at: [1, 1]
        text: A row of bells, and a smell of thin soup.
        encounter: house_guards
        finds: [{number: 12, item: healing_potion}]
      boiler:
        name: Boiler room
        at: [1, 2]
        text: All the copper pipes in town begin here, at a padded iron cradle the size of a bread oven. It is empty,
          and someone has chalked a flame on it.
        hazard: {name: A weeping valve, trap: perception/13 noticed/scalded, effects: hurt 4}
        finds: [{number: 13, item: wire}, {number: 16, item: fine_lockpick}]
      gallery:
        name: Long gallery
        at: [2, 1]
        text: Pale squares show where the paintings were sold. The floor was laid to squeak.
        hazard: {name: A tripwire and a bust of the founder, trap: dexterity/13 stepped/toppled, effects: hurt 3}
      nursery:
        name: Nursery
        at: [2, 0]
        text: Dusted daily. There is a small bed with six blankets on it, and a height chart on the door that stops at
          seven years old.
        topics:
          - label: Read the card on the pillow
            reply: “Linnet. The winter of the long frost. I was at the office.”
            effects: learn saw_nursery
      bedroom:
        name: Provost's bedroom
        at: [3, 0]
        text: A camp bed and a nightstand. He is at the office.
        topics:
          - label: Borrow the key from the nightstand
            reply: It is lying on a book called Heat, Its Nature and Fair Distribution.
            effects: give study_key
      study:
        name: Study
        at: [3, 1]
        text: Plans of pipes cover every wall. The sums have been checked so often that the paper has worn through.
        topics:
          - label: Take the letter book
            when: heist_planned
            reply: “To the Kindlers, 900 crowns, for fetching the hot stone from the Kettle, nobody to be hurt.” Then,
              in a worse hand, “It is not a stone. It has a pulse.”
            effects: [give letter_book, set letters_taken]
      safe:
        name: Behind the plans
        at: [4, 1]
        text: What he has not yet got round to selling.
        chest:
          name: Wall safe
          lock: {strength: 18, resistance: 16}
          effects: [earn 90, give goblet, give gloves]
    doors:
      - rooms: [coal_hole, scullery]
      - rooms: [scullery, boiler]
      - rooms: [scullery, gallery]
      - rooms: [gallery, nursery]
      - rooms: [nursery, bedroom]
      - {rooms: [gallery, study], lock: {strength: 13, resistance: 13, key: study_key}}
      - {rooms: [study, safe], secret: 15}
  chapel:
    name: The Drowned Chapel
    kind: place
    art: temple
    at: [43, 22]
    when: chapel_known
    text: It has been sinking for a century, and you go in by the belfry. A trail of peppermint papers leads up to the
      sill.
    rooms:
      belfry:
        name: Belfry
        at: [0, 0]
        text: Orange robes hang on the bell hooks to dry. They are not going to.
        finds: [{number: 12, item: antidote}]
      loft:
        name: Organ loft
        at: [1, 0]
        text: Frogs live in the pipes, in order of size.
        encounter: chapel_kindlers
      nave:
        name: Nave
        at: [1, 1]
        text: Waist deep and black. Hymn books drift between the pews.
        encounter: congregation
        finds: [{number: 13, item: blessed_water}, {number: 17, item: knight_shield, broken: true}]
      pulpit:
        name: Pulpit
        at: [2, 1]
        text: The only dry spot. The gaoler has left his things here, with a letter of resignation.
        topics:
          - label: Read the letter, and take the key
            reply: “Sister Ardent, she will not tell us how to hatch it. She has told me a good deal about my posture. I
              am going home.”
            effects: give vestry_key
      vestry:
        name: Vestry
        at: [3, 1]
        text: The tidiest dungeon you have ever seen.
        topics:
          - label: Tell the old woman that she is rescued
            reply: “About time. Wipe your feet.” Nan Brindle puts away her knitting, takes the nearest arm, and says
              that she will explain at Stilts, over something hot.
            effects: set nan_freed
      crypt:
        name: Crypt
        at: [1, 2]
        text: Air is trapped under the vault, and so is a small cold light.
        encounter: crypt_light
        chest:
          name: Reliquary
          lock: {strength: 16, resistance: 16}
          effects: [give healing_amulet, earn 60]
    doors:
      - rooms: [belfry, loft]
      - rooms: [loft, nave]
        hazard: {name: The rotten stair, trap: dexterity/12 climbed/plunged, effects: hurt 4, rescue: strength/12 hauled/dropped}
      - rooms: [nave, pulpit]
      - {rooms: [pulpit, vestry], lock: {strength: 13, resistance: 14, key: vestry_key}}
      - {rooms: [nave, crypt], secret: 15}
  barrow:
    name: First Bearer's Howe
    kind: place
    art: barrow
    at: [37, 15]
    text: A green mound with its door toward the Kettle. No frost lies on it.
    rooms:
      door:
        name: Doorway
        at: [0, 1]
        text: The lintel says HERE LIES ADA WICK, WHO STAYED UP.
      passage:
        name: Passage
        at: [1, 1]
        text: A painted girl finds a painted dragon weeping with tiredness over an egg. Behind them both, in white,
          something long is looking in at a window.
        encounter: barrow_bones
      east:
        name: Chamber of the sun
        at: [1, 0]
        text: One whole wall is a sunrise.
        hazard: {name: Darts in the sunbeams, trap: perception/14 spotted/pricked, effects: [hurt 2, poison]}
        topics:
          - label: Read the wall
            reply: “Her name begins with the day that never comes, though we always say it will.”
            effects: learn read_sun
        finds: [{number: 14, item: amber}, {number: 17, item: antidote}]
      west:
        name: Chamber of the hearth
        at: [1, 2]
        text: One whole wall is a fire, with its parts labelled for children. The grey is ASH, the black is SMOKE, and
          the live coal is GLEDE.
        topics:
          - label: Read the wall
            reply: “Her name ends with what I carried home.”
            effects: learn read_hearth
        finds: [{number: 15, item: blessed_water}]
      tomb:
        name: Ada's chair
        at: [2, 1]
        text: There is no coffin, only a chair that faces the door.
        encounter: ada
      hoard:
        name: Leaving presents
        at: [3, 1]
        text: Sixty years of thanks from a grateful Vale. Most of it is jugs.
        chest:
          name: Bronze coffer
          lock: {strength: 17, resistance: 18}
          effects: [give rowan_staff, give gem, earn 80]
        finds: [{number: 13, item: goblet}, {number: 18, item: sleep_horn, broken: true}]
    doors:
      - rooms: [door, passage]
      - rooms: [passage, east]
      - rooms: [passage, west]
      - rooms: [passage, tomb]
      - rooms: [tomb, hoard]
  mine:
    name: Long Patience Mine
    kind: place
    art: mine
    at: [33, 10]
    text: The deepest mine in the Vale, and the only one with a back door. A slate by the entrance says DAYS SINCE LAST
      TROLL, 0.
    variants:
      - when: pass_open
        text: The miners have opened the old cutting, and a cart road runs north through the peaks. Someone has
          hopefully chalked a 1 on the slate.
    rooms:
      adit:
        name: Lamp room
        at: [0, 0]
        text: Two hundred lamps on two hundred hooks, and a canary on full pay.
        finds: [{number: 12, item: lantern}]
      shaft:
        name: Foot of the shaft
        at: [0, 1]
        text: The ladder ends a good deal sooner than the shaft does.
        encounter: mine_crawler
      seam:
        name: Silver seam
        at: [1, 1]
        text: The walls glitter. Ice is pushing out of the cracks on the north side.
        hazard: {name: A sagging prop, trap: strength/15 held/buried, effects: [hurt 5, break]}
        finds: [{number: 13, item: silver_ore}, {number: 18, item: gem}]
      store:
        name: Overseer's store
        at: [1, 0]
        text: Everything that the miners were told there was no money for.
        chest:
          name: Pay chest
          lock: {strength: 17, resistance: 17}
          effects: [give delver_mail, earn 60]
      stove:
        name: Snap cabin
        at: [1, 2]
        text: Where the miners eat. The iron stove is still in, the only good fire you have seen all month.
        topics:
          - label: Stoke the stove until it roars
            reply: Warmth rolls down the gallery. Far off, something very large stops sniffling to listen.
            effects: [set stove_lit, heal 6]
      cutting:
        name: The old cutting
        at: [2, 1]
        text: A cart road to the far side of the mountain, with a draught like a knife.
        encounter: mine_troll
    doors:
      - rooms: [adit, shaft]
        hazard: {name: The short ladder, trap: dexterity/13 landed/fell, effects: hurt 4, rescue: strength/13 caught/missed}
      - rooms: [shaft, seam]
      - {rooms: [seam, store], lock: {strength: 14, resistance: 15}}
      - rooms: [seam, stove]
      - rooms: [seam, cutting]
  glassworks:
    name: The Old Glassworks
    kind: place
    art: tower
    at: [38, 6]
    when: pass_open
    text: A brick cone in the ash, an hour's walk from the dragon's own door. Its smoke hides the scent, and it is the
      one roof she has never thought to lift.
    variants:
      - when: egg_found
        art: ruin
        text: The furnace is out. Orange robes lie along the road south, where people have thought better of them.
    rooms:
      yard:
        name: Cullet yard
        at: [0, 1]
        text: Hills of broken glass. A banner says A DRAGON OF OUR OWN, AND NOBODY COLD AGAIN.
        finds: [{number: 14, item: strong_potion}]
      dormitory:
        name: Dormitory
        at: [1, 1]
        text: Thirty bunks. The mittens drying on the rail have Shiver Street name tapes.
        encounter: works_kindlers
        finds: [{number: 13, coins: 40}, {number: 17, item: mag_potion}]
      annealing:
        name: Cooling gallery
        at: [2, 1]
        text: Shelves of glass eggs, made for practice. Every one has cracked.
        encounter: works_salamander
      office:
        name: Sister Ardent's cell
        at: [2, 0]
        text: A plank bed and a chart. She has counted the egg's heartbeat every hour since she put it in the furnace.
        topics:
          - label: Study the chart
            reply: Sixty, then fifty, then thirty-one. She has written “Gathering its strength” beside that, and pressed
              hard enough to tear the page.
            effects: learn read_chart
      vault:
        name: The Provost's money
        at: [2, 2]
        text: Most of it went on coal.
        chest:
          name: Glass-fronted strongbox
          lock: {strength: 19, resistance: 20}
          effects: [earn 200, give storm_wand]
      furnace:
        name: Furnace
        at: [3, 1]
        text: The heat is like walking into a door.
        encounter: ardent
        topics:
          - label: Rake out the egg, and wrap it in Nan's shawl
            when: [furnace_won, has shawl]
            reply: It is as big as a bread oven, and for a long moment quite still. Then it seems to know the shawl, and
              kicks.
            effects: [take shawl, give egg, set egg_found, reveal kettle]
    doors:
      - rooms: [yard, dormitory]
      - rooms: [dormitory, annealing]
        hazard: {name: A gutter of running glass, trap: mobility/14 leapt/burnt, effects: hurt 5, rescue: strength/14 snatched/singed}
      - rooms: [annealing, office]
      - {rooms: [annealing, vault], secret: 17}
      - rooms: [annealing, furnace]
  kettle:
    name: The Kettle
    kind: place
    art: lair
    at: [33, 2]
    when: egg_found
    text: Three hundred years of boots have worn a dip in every step. At the top is a cave mouth as tall as a church,
      and beside it a boot scraper.
    variants:
      - when: wake_kept
        text: Steam rises in long slow puffs. Grass is coming up through the ash.
      - when: dragon_slain
        text: Snow blows in at the cave mouth, and lies there.
    rooms:
      step:
        name: The top step
        at: [0, 2]
        text: You can see the whole Vale from here, and every small cold chimney in it. Further in, something is pacing.
      names:
        name: Wall of bearers
        at: [1, 2]
        text: Every bearer has scratched a name here. Under each, with a much larger point, somebody has added a note,
          such as “Told good jokes” or “Missed her.”
        finds: [{number: 15, item: might_potion}]
      nook:
        name: Bearer's nook
        at: [1, 3]
        text: A shelf, a teapot, and the cup that Nan should not have accepted.
        topics:
          - label: Brew a pot from Nan's own caddy
            reply: It would take the paint off a gate. You feel ready for anything.
            effects: heal 30
        chest:
          name: Box marked IN CASE
          lock: {strength: 16, resistance: 16}
          effects: [give strong_potion 2, give bark_potion]
      hall:
        name: The pacing hall
        at: [2, 2]
        text: A trench has been worn in the floor, there and back.
        encounter: madam
      nest:
        name: The nest
        at: [3, 2]
        text: A ring of gold, worn smooth, with a hollow in the middle the size of a bread oven.
        variants:
          - when: dragon_asleep
            text: She sleeps with her chin beside the egg. Frost is creeping along the floor from the north gallery.
          - when: wake_kept
            text: Two sets of snores, one of them very small.
        encounter: morrowglede
        topics:
          - label: Lay the egg in the nest
            when: [dragon_slain, has egg]
            reply: You sit up with it, since nobody else can now. Toward dawn it cracks, and something the size of a cat
              looks round for its mother, settles for you, and sneezes a live coal into your lantern.
            effects: [take egg, give vale_ember]
      hoard:
        name: The spare gold
        at: [3, 3]
        text: She only ever kept it because it holds the heat.
        chest:
          name: A king's travelling chest
          lock: {strength: 21, resistance: 22}
          effects: [earn 500, give old_crown, give home_ring]
        finds: [{number: 14, item: gem}, {number: 19, item: dragon_scale}]
      gallery:
        name: North gallery
        at: [3, 1]
        text: The walls are scarred by three centuries of swords, pokers and stout sticks.
        encounter: rime_wolves
      window:
        name: The north window
        at: [3, 0]
        text: A hole in the mountain, full of stars. A three-legged stool stands facing it.
        encounter: rimeworm
        topics:
          - label: Go and wake her, gently
            when: wake_kept
            reply: “Was there any trouble?” she asks, and then sees the state of you, and the egg, which has a nose
              sticking out of it. When she can speak again she breathes into your lantern, very softly.
            effects: [give vale_ember, give scale_coat, heal 40]
    doors:
      - rooms: [step, names]
      - rooms: [names, nook]
      - rooms: [names, hall]
      - rooms: [hall, nest]
      - rooms: [nest, hoard]
      - rooms: [nest, gallery]
      - rooms: [gallery, window]

encounters:
  jam_goblins:
    text: Two goblins are sitting in Nan's jam. One puts down the saucepan and picks up a knife, by the wrong end at
      first.
    foes: {goblin: 2}
    victory: The kitchen is quiet, and sticky. Anything that Nan wrote down will be upstairs.
    effects: set cottage_cleared
  mere_crabs:
    text: Two kettle crabs come up the bank. Something has been pecking them all morning, and they want to take it out
      on somebody.
    when: goose_asked
    foes: {crab: 2}
    victory: From the pond comes a slow, sarcastic honk.
  camp_boar:
    text: A boar has moved into the foreman's hut, and is not expecting visitors.
    foes: {boar: 1}
  wreck_crew:
    text: The watch is still on deck. They have lost a lot of weight.
    foes: {skeleton: 3}
    victory: The last one looks relieved, in both senses.
  fort_yard:
    text: “Morning. Being robbed, or here on business?” The two bandits have cudgels and a form.
    when: not yard_passed
    foes: {bandit: 2}
    topics:
      - label: Show the charter, and ask for the captain
        when: has charter
        reply: They read as far as the word “pension”, and hold the door for you.
        effects: set yard_passed
      - label: Pay 12 coins to be robbed quickly
        when: [coins 12, not has charter]
        reply: It is over in a moment, and they stamp your hand.
        effects: [pay 12, set yard_passed]
    victory: You fill in the form yourselves.
  fort_captain:
    text: Captain Fairly looks up from under an umbrella. “Our records are confidential. Nine years I've asked Pennyford
      to make us legal, and until it does I have to kill people who want to see them.”
    when: not fort_settled
    foes: {toll_captain: 1, bandit: 1}
    topics:
      - label: Hand her the road wardens' charter
        when: has charter
        reply: She reads it twice and has to look at the sky for a bit. “It's got a seal and everything. Here's the key;
          mind the filing.”
        effects: [take charter, give fort_key, set fort_chartered, set fort_settled]
    victory: The rest of the band hand in their notice. The key to the counting room is on her belt.
    effects: [give fort_key, set fort_beaten, set fort_settled]
  ferry_ogre:
    text: An ogre sits on the stacked stones. “Sixty years Umble carried folk over, and they all said good morning. Then
      it's a bridge, and nobody says anything.”
    when: not ogre_settled
    foes: {ogre: 1}
    topics:
      - label: Offer him the bridgekeeper's hat
        when: has bridge_hat
        reply: “And they'd have to say good morning? By law?” He puts on the hat, and has the first stone back in place
          before you can answer.
        effects: [take bridge_hat, set ogre_hired, set ogre_settled]
    victory: Umble pushes off on his raft and drifts away downstream. “Good morning,” he says, to nobody.
    effects: set ogre_settled
  larder_spider:
    text: One of the parcels unfolds eight legs.
    foes: {spider: 1}
  loom_spiders:
    text: The weavers come down on two threads, like a pair of aunts descending a staircase.
    foes: {weaver: 2}
    victory: The muffled orchestra is just ahead.
  house_guards:
    text: Two guards in overcoats are sharing one candle for the warmth. “Who's that?”
    when: [not guards_passed, not snell_told]
    foes: {guard: 2}
    topics:
      - label: Pull on the smocks and say “Coal”
        when: has livery
        reply: “Coal!” says one, and his eyes fill. They go off to find a scuttle, and you have the house to yourselves.
        effects: [take livery, set guards_passed]
    victory: You leave them the candle.
  harpies:
    text: Three harpies lean over the rail. “Look what the tide left! Is that your face, or are you minding it for a
      haddock?”
    when: not harpies_gone
    foes: {harpy: 3}
    topics:
      - label: Use the fishwife's insult
        when: knows_insult
        reply: There is a long silence, and the youngest asks what the last part means. They leave for Herringate at
          once, to study under her.
        effects: [set harpies_gone, set harpies_outdone]
      - label: Think of something cutting yourself
        when: not knows_insult
        trap: perception/17 stung/stammered
        reply: You remark that you had taken them for gulls. It goes in like a harpoon, and they flap off to be alone.
        failure: You say that so are they. A flowerpot arrives.
        failure_effects: hurt 3
        effects: [set harpies_gone, set harpies_outdone]
    victory: The last word is yours, for once.
    effects: set harpies_gone
  the_bishop:
    text: A stretch of the causeway opens its eyes.
    foes: {crocodile: 1}
    victory: The road gang has been watching from a safe distance for two years. They have the planks down by evening,
      and pass a hat round for you.
    effects: [set causeway_open, earn 60]
  chapel_kindlers:
    text: Two Kindlers in damp orange robes get up from a fire that will not light. “Have you heard the warm news?”
    foes: {cultist: 2}
    victory: Somewhere below, an old voice is telling somebody to keep the noise down.
  congregation:
    text: The congregation rises. It has been seated for a hundred years.
    foes: {verger: 1, zombie: 2}
  crypt_light:
    text: The small cold light would like you to stay.
    foes: {wisp: 1}
  barrow_bones:
    text: Four skeletons come to attention, one of them in instalments.
    foes: {skeleton: 4}
  ada:
    text: The woman in the chair has been dead for centuries and has still not closed her eyes. “I left her name on my
      walls for anyone with the manners to read. Say it, or take it from me.”
    when: not ada_rests
    foes: {wight: 1, skeleton: 2}
    topics:
      - label: Say “Evenash”
        when: [read_sun, read_hearth]
        reply: “Who would carry ash home?” She raps your knuckles with the flat of the sword.
        effects: hurt 3
      - label: Say “Morrowglede”
        when: [read_sun, read_hearth]
        reply: “Tomorrow's coal. Nobody has called her that since me.” She hands you her sword, asks if someone else has
          the watch now, and shuts her eyes.
        effects: [learn knows_name, set ada_rests, give bearers_blade]
      - label: Say “Noonsmoke”
        when: [read_sun, read_hearth]
        reply: “That is a name for a cat.” She raps your knuckles with the flat of the sword.
        effects: hurt 3
    victory: “You'll do,” she says, coming apart. “It's Morrowglede. Say it kindly.”
    effects: [learn knows_name, give bearers_blade]
  wyvern:
    text: A wyvern is sitting in the griffins' nest, wearing an expression of having always lived there.
    when: quest cuckoo
    foes: {wyvern: 1}
    victory: Two griffins drop out of the cloud and begin throwing its things over the edge.
    effects: set wyvern_slain
  giant:
    text: The giant is doing his stocktaking, and finds that he is short of about as many as you are.
    foes: {giant: 1, dire_wolf: 1}
  mine_crawler:
    text: What you took for the rails get up and come toward you.
    foes: {pit_crawler: 1, bat: 2}
  mine_troll:
    text: A troll is wedged in the cutting like a cork, blue with cold. “Not moving. Long white thing's out there, and
      it ate my bridge.”
    when: not troll_gone
    foes: {troll: 1}
    topics:
      - label: Tell him about the stove in the snap cabin
        when: stove_lit
        reply: He comes out with a pop. When you last see him he is curled round the stove, and has agreed to hold up
          the roof on weekdays.
        effects: [set troll_gone, set troll_warmed]
    victory: The way is clear. Frost is blowing through from the far side.
    effects: set troll_gone
  works_kindlers:
    text: The night shift rolls out of its bunks, with knives.
    foes: {cultist: 4}
  works_salamander:
    text: They have been keeping a salamander to sit on the egg. It has not been thanked, and it is broody.
    foes: {salamander: 1}
  ardent:
    text: Sister Ardent stands before the furnace door. “I buried two brothers in the long frost. It will hatch, and it
      will love us, and you will not touch it.”
    when: not furnace_won
    foes: {sister_ardent: 1, cultist: 2}
    topics:
      - label: Ask her what the count is now
        when: read_chart
        trap: perception/15 reached/hardened
        reply: “Nineteen,” she says, and then, in quite a different voice, “I only wanted it to be warm.” She hands you
          the rake.
        failure: “It is gathering its strength!” She flings a ladle of hot glass; but she looked at the furnace first,
          and might listen tomorrow.
        failure_effects: hurt 4
        effects: [set furnace_won, set ardent_spared]
    victory: The rest run. Nothing is between you and the furnace door.
    effects: set furnace_won
  madam:
    text: She fills the hall, red-eyed and shaking, and she smells the egg on you. “THIEVES,” says the dragon, who has
      not slept since the night it was taken, and is far past telling one small person from another.
    when: [not dragon_named, not dragon_slain]
    foes: {madam: 1}
    topics:
      - label: Call her Morrowglede
        when: knows_name
        reply: The fire stops in her throat. “Ada?” she says, and backs away, confused, into the nest.
        effects: set dragon_named
      - label: Hold out the egg
        when: [not knows_name, has egg]
        reply: “I have seen it everywhere,” she says, “in barns, in boats, and it is never real.” Only her name would
          reach her now, and that lies in First Bearer's Howe.
    victory: She comes down like a burning house. At the very last she sees what you are carrying, and knows it, and
      moves her tail out of your way to the nest.
    effects: set dragon_slain
  morrowglede:
    text: She is coiled round the empty nest. “You are not Ada. If I shut my eyes it will be taken again, so I shall
      never shut them, and I think I had better burn everything, to be safe.”
    when: [dragon_named, not dragon_asleep, not dragon_slain]
    foes: {morrowglede: 1}
    topics:
      - label: Lay down the egg and sing the wake song
        when: [knows_song, has egg]
        reply: “One to sleep and one to wake, I'll mind yours for morning's sake.” By the third verse her head is down.
          “It comes by the north window,” she murmurs; “it always comes,” and she is asleep.
        effects: [take egg, set dragon_asleep, heal 15]
      - label: Hum something soothing
        when: not knows_song
        reply: “Those are not the words.” The starlings of Under Bough would know them, and she is too tired to stop you
          leaving.
    victory: “Oh, good,” she says, as her eyes close at last. “You mind it, then.”
    effects: set dragon_slain
  rime_wolves:
    text: The Rimeworm sends its hounds in first. They come down the gallery, and the floor whitens under them.
    when: [dragon_asleep, not bell_rung]
    foes: {dire_wolf: 3}
    topics:
      - label: Ring the wake bell
        when: has wake_bell
        reply: One note, like the first day of spring. The wolves run down the walls as water, and your own hurts thaw
          with them.
        effects: [set bell_rung, heal 20]
    victory: That was only the weather. The winter is at the window.
  rimeworm:
    text: The stars go out from left to right, and a long white head slides in over the sill. In other years a bearer
      with a stick and a dragon within call were enough; this year it has grown fat on a cold Vale. You have the watch.
    when: dragon_asleep
    foes: {rimeworm: 1}
    victory: It breaks like a pond in March, and goes down the mountain in pieces. The sky is getting light, and it is
      time to wake her.
    effects: set wake_kept

people:
  # Tansy Cross
  reeve:
    name: Marjory Thrupp
    role: Reeve
    art: lady
    site: tansy_cross
    greeting: “You look like people with no fixed plans. Good.”
    variants:
      - {when: daybook_read, text: “I have told everyone that the matter is in hand. You are the hand.”}
      - {when: nan_safe, text: “A dragon. All these years I have been ordering bunting for a dragon.”}
      - {when: done emberwake, text: “I have drawn up a rota for next year's Wake. I have put myself first.”}
    topics:
      - label: Ask what happened to the ember
        reply: “Nan Brindle came down the mountain with a dark lantern, spoke to nobody, and was gone by morning. She
          writes everything in a daybook. Her cottage is three fields up the north-east lane, and I'd go myself, but
          something in it is singing.”
        effects: [learn reeve_asked, offer nobody_home]
      - label: Ask what Emberwake is for
        reply: “For? It's traditional. One person goes up the mountain and stays awake all night, and the rest of us
          have buns.”
      - label: Show her the daybook
        when: [reeve_asked, has daybook]
        reply: She reads the last page aloud. “A nice young man gave me tea and I slept, forty-one years and I SLEPT,
          and it is gone on a Pennyford cart, and Madam will come looking.” She shuts the book and asks, “Who on earth
          is Madam?”
        effects: [take daybook, set daybook_read, force warm_freight]
      - label: Tell her about the barn
        when: saw_barn
        reply: “It put the cow back? Then it isn't hunting, it's rummaging.” She pays you the parish rate for bad news.
        effects: earn 9
      - label: Light the village hearth
        when: has vale_ember
        reply: The fire goes up with a sound like a flag. Children run off with tapers down every road in the Vale, and
          for once the reeve has nothing to add.
        effects: [take vale_ember, set hearth_lit]
  dorcas:
    name: Dorcas Bunn
    role: Keeper of the Half Ladle
    art: alewife
    site: tansy_cross
    inn: 2
    greeting: “Soup's been on since Thursday and it's nearly warm.”
    variants:
      - {when: done plum_cake, text: “Tabitha's coming for midwinter. I expect we shall have a lovely row.”}
      - when: done emberwake
        text: “Mind the soup, it's HOT. I keep telling people, just to say it.”
    topics:
      - label: Ask about the cake on the shelf
        reply: “It's for my sister Tabitha at Under Bough, up the north road. We've not spoken in eleven years, over
          Mother's ladle. I bake one every autumn, and then I think of what she said and eat it; take it quick.”
        effects: [give plum_cake, offer plum_cake]
      - label: Ask for the gossip
        reply: “Go and see the barn on the Pennyford road, everybody has. And there's a ship on the south-west beach
          with her cargo still in, only so is the crew.”
        effects: [reveal lidless_barn, reveal wreck]
      - label: Give her the ladle
        when: has ladle
        reply: She turns it over for some time. “She's had it re-tinned, the cow,” she says, and blows her nose.
        effects: [take ladle, set ladle_home]
  wilf:
    name: Wilf Oddment
    role: Shopkeeper
    art: pedlar
    site: tansy_cross
    greeting: “If I haven't got it, I've got something the same shape.”
    variants:
      - when: done nobody_home
        text: “Goblins, was it? You'll be wanting something thicker than that.”
    sells: [healing_potion, healing_herb, antidote, arrows, bolts, stones, wire, lockpick, short_sword, spear, sling, short_bow,
      tunic, leather, buckler, lantern]
    repairs: 1
    crafts: {haggling: 2}
    topics:
      - label: Ask what a traveller needs
        reply: “A potion each, because wounds don't mend by themselves. Sleep every other day at the least. And search
          everywhere, for people drop the most marvellous things. As you get on, work at the arm you fight with and at
          whatever you're worst at, because that's where they'll hit you.”
  tench:
    name: Brother Tench
    role: Shrine-keeper
    art: priest
    site: tansy_cross
    temple: 3
    spells: [soothe, heal, draw_poison]
    greeting: “Come in, come in. Bleed on the flagstones, if you would, and not the mat.”
    variants:
      - {when: nan_safe, text: “So it was a stool! I have preached eleven sermons on its being a symbol.”}
    topics:
      - label: Ask about the carving over the altar
        reply: “The first bearer, on a three-legged stool, with her back to a sort of large curly hill. I have often
          wondered why the hill has an eyelid.”
  pim:
    name: Pim
    role: Goose-girl, aged six
    art: child
    site: tansy_cross
    greeting: “I'm not crying. My face is just cold.”
    variants:
      - {when: done the_magistrate, text: “He's bitten the reeve twice today. He's so much better.”}
      - {when: done emberwake, text: “When I'm big I'm going to be the bearer. He's coming too.”}
    topics:
      - label: Ask what the matter is
        reply: “The Magistrate's run away to Duckweed Mere because it's warmer. He's a goose. He won't walk home, he has
          to be escorted.”
        effects: [learn goose_asked, offer the_magistrate]
      - label: Ask if she saw what took the roof
        reply: “It was a big lady, and she was crying, and it sizzled. Nobody believes me because I said about the
          wings.”
      - label: Hand over the Magistrate
        when: has goose
        reply: He lays his neck over her shoulder and looks at you as though you had kidnapped him. She pays you with a
          feather and everything in her sock.
        effects: [take goose, set goose_home]
  col:
    name: Big Col
    role: Farmhand
    art: farmer
    site: tansy_cross
    hireling: farmhand
    wage: 3
    greeting: “Ground's too hard to dig. I'll hit things, if you point.”
    topics:
      - label: Ask about the frost
        reply: “It's coming from the north a field a day, and it goes round things. Frost oughtn't to go round things.”

  # Pennyford
  sal:
    name: Sal Hames
    role: Carter
    art: farmer
    site: pennyford
    sells: [pony, horse, haste_potion]
    greeting: “If it's about the roof, I know. She put it back, I'll give her that.”
    variants:
      - when: fort_chartered
        text: “Got waved through the fort today. Cost the same, but they saluted.”
      - when: fort_beaten
        text: “North road's free. Shocking potholes, mind.”
    topics:
      - label: Ask about the load from the mountain
        when: daybook_read
        reply: “One crate, for some folk in orange, and so warm that I dried my socks on it. Everywhere I stopped has
          had its roof off since, in order. Fort Reasonable took it off me, cart and all; they'll have written down
          where it went.”
        effects: learn carter_asked
  nib:
    name: Eustace Nib
    role: Town clerk
    art: scholar
    site: pennyford
    crafts: {lore: 2}
    greeting: “Is it a complaint? I have a drawer for those. It has no back.”
    variants:
      - when: fort_chartered
        text: “Captain Fairly's returns arrive on time, in a ruled hand. I think I may be in love.”
    topics:
      - label: Ask about Fort Reasonable
        when: [carter_asked, not fort_settled]
        reply: “They apply every year to be road wardens. It was granted in the first year, but each time I send the
          charter they rob the messenger before he can explain. Do hold it out in front of you.”
        effects: give charter
      - label: Report nothing, and ask if anyone else has
        reply: “We have a burglar who mends things. Eleven houses entered, and every hinge oiled; people feel judged.
          Mother Amity and Jory at the Wet Ferret were the latest.”
        effects: [learn mender_asked, offer the_mender]
      - label: Ask about Emberwake in the records
        reply: “In the oldest rolls it is two words, the Ember wake, as one might say the night watch. And it is not
          under Festivals. It is under Rent.”
  jory:
    name: Jory Sops
    role: Keeper of the Wet Ferret
    art: innkeeper
    site: pennyford
    inn: 3
    greeting: “Beds are three coins, or four with the dog, who is warmer.”
    variants:
      - when: mender_secret
        text: “I leave a broken thing out at night now, and a bit of cheese. I don't ask.”
    topics:
      - label: Ask about his burglary
        when: mender_asked
        reply: “Twenty years that table's wobbled, and my father's before me. All he left was a bit of old grey flour,
          and there's been no flour that colour since Dimmock's.”
        effects: learn clue_flour
      - label: Ask for the gossip
        reply: “Fellow fished a wand out of Looking Water, and threw it back for being small. And there's a tree in the
          Hushwood that you can moan at.”
        effects: [reveal looking_water, reveal wishing_oak, reveal under_bough]
  amity:
    name: Mother Amity
    role: Priestess
    art: priestess
    site: pennyford
    temple: 4
    professions: healer
    spells: [soothe, heal, draw_poison, lift_curse, hearthglow]
    sells: [healing_potion, antidote, blessed_water]
    greeting: “Sit down before you fall down. Which of you is the worst?”
    topics:
      - label: Ask about her burglary
        when: mender_asked
        reply: “He glued the saint's nose back on. There were wet footprints no longer than my thumb, and they went off
          down the river bank.”
        effects: learn clue_prints
  berta:
    name: Berta Tack
    role: Smith and mistress of the Guild
    art: smith
    site: pennyford
    repairs: 2
    crafts: {repair: 2}
    professions: tinker
    sells: [long_knife, sword, mace, spear, axe, longsword, hunting_bow, light_crossbow, arrows, bolts, leather, mail, buckler,
      shield, lockpick, boots]
    greeting: “Takes me all morning to get iron red, with these fires. Buy something.”
    variants:
      - {when: mender_apprenticed, text: “That goblin's better than me. I've told him he's coming along.”}
    topics:
      - label: Ask why iron is so dear
        reply: “It comes the long way from Clinker, because the old ferry ogre has taken the middle out of Grudge
          Bridge. Shift him or sweeten him, and the Guild will pay.”
        effects: [learn bridge_asked, offer good_morning]
      - label: Suggest that the bridge needs a keeper
        when: [bridge_asked, not ogre_settled]
        reply: “Wages he won't take, we tried. But nobody's tried a hat.” She has one run up from a sail.
        effects: give bridge_hat
      - label: Tell her that the bridge can be mended
        when: [bridge_asked, ogre_settled]
        reply: She whistles up every mason in town. The last stone is in before the argument about lunch is over.
        effects: set bridge_built
  brack:
    name: Sergeant Brack
    role: The town watch
    art: guard
    site: pennyford
    professions: [warrior, warden]
    spells: [barkskin, bull_heart, night_watch]
    greeting: “There used to be six of us, but I was found to be enough.”
    topics:
      - label: Ask about the roads
        reply: “Stay on them and you'll meet half the trouble. South-east for Herringate, and north-east for Clinker
          when you're harder than you look now. If a fight goes bad, run; I've a medal for it.”
        effects: [reveal herringate, reveal clinker]
  fennel:
    name: Doctor Fennel
    role: Wizard, by correspondence
    art: wizard
    site: pennyford
    professions: mage
    spells: [spark, firedart, drowse, hail, fog, tailwind, crows_eye, mend]
    sells: [mag_potion, might_potion, bark_potion, smoke_bottle, staff, robe, ward_ring]
    greeting: “Do come in. Ignore the smell, it's only a result.”
    topics:
      - label: Ask why the fires burn thin
        reply: “They don't! This is what ordinary fire is like. For three hundred years we have been lighting ours from
          something a great deal better.”
  thimble:
    name: Thimble
    role: Burglar, in a way
    art: rogue
    site: old_mill
    when: [mender_found, not mender_apprenticed]
    repairs: 2
    greeting: “Other goblins break things. I tried, I did try. But it was all so loose.”
    variants:
      - when: mender_secret
        text: “Somebody left me cheese. Is that a threat?”
    topics:
      - label: Take him to the smith, to be an apprentice
        when: not mender_settled
        reply: “In daylight? With a vice?” He packs his hammer, and gives you the gloves he was saving for best.
        effects: [set mender_apprenticed, set mender_settled, give gloves]
      - label: Promise to keep his secret
        when: not mender_settled
        reply: “I like it better when they don't know who to thank.” He gives you the key that he gets in with, since
          the windows all open nicely now.
        effects: [set mender_secret, set mender_settled, give opening_key]
  thimble_apprentice:
    name: Thimble
    role: Apprentice smith
    art: rogue
    site: pennyford
    when: mender_apprenticed
    repairs: 3
    greeting: “I have an apron. It has a POCKET. Is anything of yours broken, oh please?”
  umble:
    name: Umble
    role: Bridgekeeper
    art: hermit
    site: grudge_bridge
    when: ogre_hired
    greeting: “GOOD MORNING,” says Umble, whatever the time, and waits.
    topics:
      - label: Say good morning
        reply: He shuts his eyes to enjoy it. Then he gives you something that a passenger dropped in the year of the
          floods.
        effects: give gauntlets

  # Under Bough
  tabitha:
    name: Tabitha Bunn
    role: Keeper of the Other Half
    art: alewife
    site: under_bough
    inn: 2
    greeting: “You've come from Tansy Cross. I can tell by the way you've been underfed.”
    variants:
      - when: cake_given
        text: “Too much nutmeg, tell her. Tell her I had three slices.”
    topics:
      - label: Give her the plum cake
        when: has plum_cake
        reply: She eats a slice standing up, with her back to you. Then she unhooks a ladle from over the bar and says,
          “It never poured straight anyway; take it to her.”
        effects: [take plum_cake, give ladle, set cake_given, heal 10]
  pewit:
    name: Old Pewit
    role: Listener to birds
    art: hermit
    site: under_bough
    crafts: {herb_lore: 2}
    spells: [hedge, lullaby, crows_eye, night_watch]
    temple: 4
    greeting: “Hush. No, it's no good, there's nothing to hush for.”
    variants:
      - when: knows_song
        text: “WHAT? YES! ISN'T IT PEACEFUL?”
    topics:
      - label: Ask why the wood is so quiet
        when: not song_asked
        reply: “The spiders of Loomhollow have netted the starlings. They hand down every sound they ever heard, you
          know, and they're the last who have the words of the wake song. Somebody is going to need those words.”
        effects: [learn song_asked, offer starlings]
      - label: Ask the starlings for the wake song
        when: [song_asked, starlings_free]
        reply: They do a cough, a stool being drawn up, and then a girl's voice, three centuries old. “One to sleep and
          one to wake, I'll mind yours for morning's sake.” It is a lullaby, and it is pitched for somebody very large.
        effects: learn knows_song
  yew:
    name: Hollin Yew
    role: Bowyer
    art: hunter
    site: under_bough
    professions: hunter
    crafts: {fletching: 3, skinning: 3}
    sells: [short_bow, hunting_bow, longbow, arrows, bolts, stones, leather, silk_coat, healing_potion, antidote, lockpick, elk]
    greeting: She nods. For Hollin Yew this is chatter.
    topics:
      - label: Ask about hunting big things that fly
        reply: “They go up every third breath, and then swords are no use.” She thinks. “Bows,” she adds, exhausted.
  wren:
    name: Jenny Twice
    role: Scout
    art: hunter
    site: under_bough
    hireling: scout
    wage: 8
    crafts: {scouting: 3}
    greeting: “I go everywhere twice. Once to look, and once with you.”
    topics:
      - label: Ask what she has seen
        reply: “Two sets of tracks in the Vale that I can't name, one hot and one cold. Everybody's worried about the
          hot one.”
        effects: [reveal looking_water, reveal charcoal_camp]

  # Herringate
  lark:
    name: Lark Pettifer
    role: Locksmith, from either side
    art: rogue
    site: herringate
    professions: burglar
    crafts: {locks: 3}
    sells: [wire, lockpick, fine_lockpick, long_knife, gloves, smoke_bottle, opening_key]
    greeting: “Locked out? Or is somebody else about to be?”
    variants:
      - when: letters_taken
        text: “I hear that nothing happened at Snell House. Very nicely, too.”
    topics:
      - label: Ask about the Provost's crate
        when: receipt_read
        reply: “For three days every pipe in Shiver Street was hot, and then it stopped, and he's not said a word since.
          But he copies every letter into a book in his study. Wear these, go in by the coal hole, and try the
          nightstand for the key.”
        effects: [give livery, learn heist_planned]
  snell:
    name: Ambrose Snell
    role: Provost
    art: lord
    site: herringate
    greeting: A thin man in two scarves does not look up from his sums. “The Provost's office has no comment on roofs.”
    variants:
      - {when: snell_spared, text: “I have sold the carriage. It turns out that one can simply buy people coal.”}
      - when: snell_exposed
        text: He is gutting herring, badly, by order of the court. “I sleep rather well now,” he says.
    topics:
      - label: Ask about Linnet
        when: saw_nursery
        reply: His pen stops. “Sixty-two people died of cold in this town that winter. I find it helps to say the whole
          number.”
      - label: Lay the letter book on his desk, and keep it quiet
        when: [has letter_book, not snell_told]
        reply: “I wrote that it must go back, so the Kindlers took it, and the old woman who came asking. They have a
          place in the fen; ask at Stilts.” He burns the book, holds his hands to it, and gives you the ring he had made
          for a child who was afraid of getting lost.
        effects: [take letter_book, set snell_spared, set snell_told, give home_ring, force peppermints]
      - label: Read the letter book aloud in the fish market
        when: [has letter_book, not snell_told]
        reply: He comes down and holds the page flat for you in the wind. The town takes his house for Shiver Street,
          and votes you a purse. “The Kindlers have it now, and the old woman too,” he says; “ask at Stilts.”
        effects: [take letter_book, set snell_exposed, set snell_told, earn 180, force peppermints]
  bess:
    name: Captain Oake
    role: Harbourmaster
    art: captain
    site: herringate
    greeting: “Fourteen boats out, and no light to bring them in by. Be brief.”
    variants:
      - when: done last_word
        text: “Fourteen out, fourteen in. Be as long as you like.”
    topics:
      - label: Ask about the light
        reply: “Harpies have nested in Long Meg, and said such things to the keeper that he's gone to his mother's. They
          can't abide being bested. Moll Gurnard at the Gutted Herring made a bishop faint once.”
        effects: [learn light_asked, offer last_word]
      - label: Report that the lamp is lit
        when: [light_asked, lamp_lit]
        reply: “I saw.” She counts the boats in under her breath, and then, to be sure, counts your money twice.
        effects: set light_reported
  moll:
    name: Moll Gurnard
    role: Fishwife, and keeper of the Gutted Herring
    art: fisher
    site: herringate
    inn: 4
    greeting: “Well, aren't you a lovely lot.” It is somehow the worst thing anyone has ever called you.
    variants:
      - when: [harpies_outdone, knows_insult]
        text: “I've three new girls on the gutting. No manners and no hands, but so keen.”
    topics:
      - label: Ask for something to say to a harpy
        when: [light_asked, not harpies_gone]
        reply: She looks round for children, and whispers it. It is nine words long, and the milk turns.
        effects: learn knows_insult
      - label: Ask about the Kindlers
        reply: “Shiver Street bairns, mostly, that lost somebody in the long frost. Daft as brushes. You try telling
          them so, though, when they show you the little boots.”
  tarbuck:
    name: Mrs Tarbuck
    role: Chandler
    art: merchant
    site: herringate
    professions: pedlar
    crafts: {haggling: 3}
    repairs: 2
    sells: [healing_potion, strong_potion, antidote, arrows, bolts, stones, rope, lantern, spyglass, longsword, greatsword, longbow,
      mail, shield, knight_shield, cloak, horse]
    greeting: “Everything here fell off a ship, but I have the ship's permission.”
  orrery:
    name: Mistress Gale
    role: Weather-wizard
    art: wizard
    site: herringate
    crafts: {lore: 3}
    spells: [lightning, thunderclap, hail, war_song, second_wind, open, homeward, tailwind]
    sells: [mag_potion, home_scroll, fire_wand, storm_wand, seeing_orb, rowan_staff]
    greeting: “Cold tomorrow. I don't charge for that one any more.”
    topics:
      - label: Ask about the long frost
        reply: “Six years back. The bearer was a day late up the mountain, with a bad hip, and something got its head in
          at the door. I have never believed that it was weather.”
  abbot:
    name: Father Limpet
    role: Sailors' chaplain
    art: priest
    site: herringate
    temple: 5
    spells: [heal, great_heal, lift_curse, draw_poison]
    sells: [blessed_water, healing_amulet]
    greeting: “Drowned, stabbed or sorry? There is a bench for each.”
  dunstan:
    name: Honest Dunstan
    role: Sellsword
    art: sellsword
    site: herringate
    hireling: sellsword
    wage: 14
    greeting: “I'll leave the moment you can't pay. You won't get that in writing from the others.”

  # Stilts and the fen
  dace:
    name: Gammer Dace
    role: Keeper of the Eel and Ladder
    art: alewife
    site: stilts
    inn: 3
    greeting: “There's eel, or there's the vegetarian, which is a smaller eel.”
    variants:
      - when: causeway_open
        text: “Bishop pie tonight. Tastes like eel, thank goodness.”
    topics:
      - label: Ask about people in orange
        when: snell_told
        reply: “Out at the Drowned Chapel, north-east; keep the dead willow on your left. They took an old body in with
          them. Two have come out since, in tears, with their hair brushed.”
        effects: [learn chapel_known, reveal chapel]
      - label: Ask about the road north
        reply: “There's a causeway, and a crocodile on it. There's money in the hat for whoever moves him.”
        effects: reveal causeway
      - label: Ask for a pan for Goody Sloe
        when: pan_wanted
        reply: “She can have my second kettle, and welcome. Forty years I've waited for that woman to need something.”
        effects: [give eel_kettle]
  osier:
    name: Uncle Lugg
    role: Leech and herbalist
    art: fisher
    site: stilts
    temple: 4
    repairs: 1
    crafts: {herb_lore: 3}
    spells: [draw_poison, soothe, fog]
    sells: [healing_potion, strong_potion, healing_herb, bitterroot, antidote, blessed_water, arrows, bolts, stones, lockpick,
      eel_spear, wicker_shield]
    greeting: “Hold still. That one's Doris, she's very gentle.”
  nan:
    name: Nan Brindle
    role: Bearer of the ember
    art: crone
    site: stilts
    when: [nan_freed, not done emberwake]
    greeting: She has her feet in a bowl of mustard. “Sit. You'll have questions, and I've had nobody sensible to talk
      to.”
    variants:
      - when: nan_safe
        text: “Still here? She's not getting any less tired.”
      - when: egg_found
        text: “Is it kicking? Keep the thin end up, and don't let it hear you swear.”
    topics:
      - label: Ask who Madam is
        reply: “A dragon, and that's her egg, three hundred years in the sitting. One night a year she sleeps, and we
          mind it, and the ember's our wages. They've taken it up behind Clinker to bake it; see Dolomy Grit about the
          road, and wrap it in my shawl.”
        effects: [set nan_safe, give shawl, force long_patience]
      - label: Ask if Madam can be reasoned with
        when: nan_safe
        reply: “Not now. You'd need her name to stop her and the wake song to settle her, and I only ever had Madam and
          the tune. The name's buried with the first bearer, and Old Pewit at Under Bough may know about the words.”
        effects: [offer who_stayed_up, reveal under_bough]
      - label: Ask how the words were lost
        when: [nan_safe, not song_asked]
        reply: “My gran had no teeth. The starlings will have them, but I hear that the spiders of Loomhollow have the
          starlings; get them out, and Pewit will do the rest.”
        effects: [learn song_asked, offer starlings]
      - label: Ask what the egg needs minding from
        when: nan_safe
        reply: “The Rimeworm, which comes every year to suck it, and gets my stick on its nose. It'll be a sight bigger
          now. There was a bell for its hounds, but my gran lent it to Goody Sloe.”
        effects: [learn bell_asked, offer jam_pan]
  nan_home:
    name: Nan Brindle
    role: Retired
    art: crone
    site: tansy_cross
    when: done emberwake
    greeting: “You did it properly, and you sat on the stool. Have a peppermint.”
    variants:
      - when: dragon_slain
        text: “Forty-one years I did her back for her. No, I don't blame you. I'm going up on Monday to see that the
          little one's brought up right.”
    topics:
      - label: Ask what is left to do
        reply: “There's a giant in the far north-east with a sword he's using for cheese. I'd leave him be, but you
          won't.”
        effects: reveal giants_larder
  sloe:
    name: Goody Sloe
    role: Hag, and maker of preserves
    art: witch
    site: hags_hut
    spells: [lift_curse, drowse, lullaby]
    sells: [mag_potion, might_potion, bark_potion, sleep_horn]
    greeting: “I've given up children. Damsons are less trouble, and they set.”
    variants:
      - when: bell_got
        text: “Damson and eel. They're coming from miles, the fools.”
    topics:
      - label: Ask for the wake bell back
        when: bell_asked
        reply: “In the middle of the season? Bring me a pan as big. Gammer Dace has one, and I'd sooner die than ask
          her, so you will.”
        effects: learn pan_wanted
      - label: Trade the eel kettle for the bell
        when: has eel_kettle
        reply: She tips the jam across without losing a wasp. “It's cracked, mind, from the gooseberry year. Gneiss at
          Clinker could mend it.”
        effects: [take eel_kettle, give cracked_bell, set bell_got]

  # Clinker
  grit:
    name: Dolomy Grit
    role: Forewoman of the mine
    art: miner
    site: clinker
    greeting: “Two hundred miners with clean faces. It's not natural.”
    variants:
      - {when: [pass_open, troll_warmed], text: “Best pit prop I ever had. He's joined the choir.”}
      - when: [pass_open, not troll_warmed]
        text: “Road's open. Whatever you're going up there to do, do it thoroughly.”
    topics:
      - label: Ask the way to the Kettle
        when: nan_safe
        reply: “That orange lot pulled the Bearers' Stair down behind them. There's our old cutting, through Long
          Patience, if you can get the troll out of it. He only came in for the warm, poor lump.”
        effects: learn mine_asked
      - label: Tell her that the cutting is clear
        when: [mine_asked, troll_gone]
        reply: Two hundred miners go by at a run, and by the end of the shift there is a road. “There's smoke from the
          old glassworks up there,” she says, “and that's been shut since my mam's day.”
        effects: [set pass_open, force the_ember]
  gneiss:
    name: Gneiss
    role: Grandmaster smith
    art: smith
    site: clinker
    repairs: 3
    crafts: {repair: 3}
    professions: tinker
    sells: [longsword, hammer, greatsword, star_sword, crossbow, longbow, arrows, bolts, mail, delver_mail, plate, knight_shield,
      gauntlets, fine_lockpick]
    greeting: “It's said like nice. I've heard the joke.”
    variants:
      - {when: bell_mended, text: “I still can't get the jam out of my anvil. Best day's work I ever did.”}
    topics:
      - label: Give him the cracked bell
        when: has cracked_bell
        reply: He licks it, says “Damson,” and works all night. When he taps it at dawn, every icicle in the street
          falls off.
        effects: [take cracked_bell, give wake_bell, set bell_mended]
  tuff:
    name: Ma Tuff
    role: Keeper of the Canary
    art: innkeeper
    site: clinker
    inn: 5
    sells: [healing_potion, strong_potion, antidote, might_potion, bark_potion, stones, lockpick]
    greeting: “Boots off, axes in the stand.”
    variants:
      - when: ardent_spared
        text: “Got a new girl on the boiler, no eyebrows. Never lets it go a hair too hot.”
    topics:
      - label: Ask for the gossip
        reply: “There's a green mound south-east where the frost won't lie. And stay out of the far north-east, unless
          you want to be pickled.”
        effects: reveal barrow
  sister_shale:
    name: Deacon Lode
    role: Keeper of the lamp chapel
    art: priestess
    site: clinker
    temple: 5
    spells: [great_heal, hearthglow, lift_curse, hedge]
    sells: [blessed_water, mag_potion, home_scroll]
    greeting: “We count them down and we count them up. I'll add you to the slate.”
  jess:
    name: Jess Tiercel
    role: Keeper of the high mews
    art: hunter
    site: clinker
    sells: [elk, eagle, griffin]
    greeting: “Keep your fingers in your fists, and don't look like a rabbit.”
    variants:
      - when: done cuckoo
        text: “How's Biscuit? Is she eating? Whom?”
    topics:
      - label: Ask why the griffins are moping
        reply: “A wyvern's had their nest on Windy Knuckle, north-west of here. Put it out and you can have the
          yearling. Take something for the sting.”
        effects: offer cuckoo
      - label: Tell her that the wyvern is dead
        when: wyvern_slain
        reply: She leads out a griffin with feet too big for it. “This is Biscuit. She's named for what she'll do
          anything for.”
        effects: set cuckoo_reported
  hulda:
    name: Dame Hulda
    role: Veteran
    art: captain
    site: clinker
    hireling: veteran
    wage: 30
    professions: warrior
    greeting: “I have retired four times. It doesn't take.”
    topics:
      - label: Ask how to fight a dragon
        reply: “Rested, in the best mail you can buy, with two strong potions each, something that shoots, and me.
          Better still, find out what it wants.”

quests:
  # Structure: mystery. Forced, and followed to the end through the six chapters below.
  emberwake:
    title: Emberwake
    level: 5
    experience: 800
    text: No ember has come down from the mountain, its bearer has vanished, and something is taking the roofs off. Find
      out why, before the winter does.
    leads:
      - site: tansy_cross
        until: reeve_asked
        text: Ask Marjory Thrupp, the reeve of Tansy Cross, what happened to the ember.
      - site: cottage
        until: [reeve_asked, has daybook]
        text: Nan wrote everything down. Find her daybook in the bedroom of her cottage.
      - {site: tansy_cross, until: daybook_read, text: Show the daybook to the reeve in Tansy Cross.}
      - site: pennyford
        until: carter_asked
        text: Something was stolen from Nan and left on a cart. Ask Sal Hames in Pennyford.
      - site: fort
        until: receipt_read
        text: The roofs come off wherever the crate has been. Trace it in the counting room of Fort Reasonable.
      - site: herringate
        until: heist_planned
        text: The crate went to the Provost of Herringate. Ask Lark Pettifer there what became of it.
      - site: snell_house
        until: has letter_book
        text: Learn what was in the crate from the letter book in the study of Snell House.
      - site: herringate
        until: snell_told
        text: The thing in the crate has a pulse. Face Provost Snell in Herringate.
      - site: stilts
        until: chapel_known
        text: The Kindlers have the crate and Nan. Ask Gammer Dace in Stilts where they hide.
      - site: chapel
        until: nan_freed
        text: Only Nan knows the whole story. Find her in the vestry of the Drowned Chapel.
      - {site: stilts, until: nan_safe, text: Ask Nan who Madam is. She will tell you in Stilts.}
      - site: clinker
        until: mine_asked
        text: Madam is a dragon and she wants her egg. Ask Dolomy Grit in Clinker for the way up.
      - site: mine
        until: [mine_asked, troll_gone]
        text: The only way to the egg is the old cutting in Long Patience Mine. Clear it.
      - {site: clinker, until: pass_open, text: Have Dolomy Grit in Clinker open the road.}
      - {site: glassworks, until: has egg, text: Take the egg from the furnace of the Old Glassworks.}
      - site: kettle
        until: has vale_ember
        text: Carry the egg to the nest in the Kettle, and come away with an ember. The dragon can kill a whole party,
          so go at level 5, rested, with bows and strong potions. Her name will soften her; with the wake song too she
          may sleep, and then you must hold the north window and come back to wake her.
      - {site: tansy_cross, until: hearth_lit, text: Carry the ember home to the reeve in Tansy Cross.}
    ending: The fires of the Vale are lit. There is a small orphan on the mountain who will need minding every night of
      the year, and the winters will be hard until she is grown. The rota is already full.
    variants:
      - when: wake_kept
        text: The fires of the Vale are lit, the Rimeworm is meltwater, and on the mountain a mother is finding out that
          she will not be sleeping after all. Next Emberwake the whole Vale means to go up and mind the baby. There will
          still be buns.
    rewards: earn 300

  # Structure: exploration.
  nobody_home:
    title: Nobody Home
    level: 0
    experience: 200
    text: Nan Brindle has gone, and something is singing in her cottage. The reeve wants her daybook.
    leads:
      - site: cottage
        until: has daybook
        text: Follow the lane north-east to Nan's cottage. Open the tin box in the bedroom.
      - {site: tansy_cross, until: daybook_read, text: Bring the daybook to the reeve in Tansy Cross.}
    ending: Nan was guarding something, and it was stolen. The reeve pays you out of the bunting fund.
    rewards: [earn 45, give healing_potion]

  # Structure: escort.
  the_magistrate:
    title: The Magistrate Absconds
    level: 0
    experience: 150
    text: Pim's goose has left home for somewhere warmer, and will not come back without an escort.
    leads:
      - site: duckweed_mere
        until: has goose
        text: Collect the Magistrate from Duckweed Mere. It is just north-west of the village.
      - {site: tansy_cross, until: goose_home, text: Escort the goose home to Pim in Tansy Cross.}
    ending: The Magistrate has resumed his duties. The bites should fade in a week.
    rewards: [give goose_quill, earn 3]

  # Structure: delivery.
  plum_cake:
    title: Eleven Years and a Cake
    level: 1
    experience: 200
    text: Dorcas Bunn has baked her sister an apology, and wants it out of the house before she changes her mind.
    leads:
      - {site: under_bough, until: cake_given, text: Take the cake up the north road to Tabitha Bunn in Under Bough.}
      - {site: tansy_cross, until: ladle_home, text: Bring the ladle back to Dorcas Bunn in Tansy Cross.}
    ending: The Bunn sisters are speaking again, at length. Dorcas is thinking of sending the ladle back, to show who is
      the more forgiving.
    rewards: [earn 45, give healing_potion 2]

  # Structure: mystery. Peaceful, with a choice.
  the_mender:
    title: Breaking and Mending
    level: 1
    experience: 300
    text: Somebody is getting into the houses of Pennyford at night and repairing things.
    leads:
      - site: pennyford
        until: [clue_flour, clue_prints]
        text: Ask both Jory Sops and Mother Amity in Pennyford about their burglaries.
      - site: old_mill
        until: mender_found
        text: Old flour and wet feet point down the river. Set a trap at Dimmock's Mill.
      - {site: old_mill, until: mender_settled, text: Talk to Thimble at the mill and decide what becomes of him.}
    ending: You tell the clerk that it was the damp. Pennyford goes on being mended in its sleep, and pays you for the
      reassurance.
    variants:
      - when: mender_apprenticed
        text: Thimble has a bench at the smithy in Pennyford, and a box to stand on. What he mends comes back better
          than new.
    rewards: earn 60

  # Structure: negotiation. Peaceful with the charter.
  warm_freight:
    title: Warm Freight
    level: 2
    experience: 350
    text: Whatever Nan was guarding came down the mountain on a Pennyford cart.
    leads:
      - {site: pennyford, until: carter_asked, text: Take the east road to Pennyford and ask Sal Hames about her load.}
      - site: fort
        until: receipt_read
        text: Read the receipts in the counting room of Fort Reasonable, north of Pennyford. To get in without a fight,
          first ask Eustace Nib, the town clerk, about the fort.
    ending: Fort Reasonable has ceased trading, and Pennyford sends the bounty. The crate went to Herringate, with Nan
      behind it.
    variants:
      - when: fort_chartered
        text: The bandits are road wardens now, and refund you somebody else's money. The crate went to Herringate, with
          Nan behind it.
    rewards: earn 120

  # Structure: negotiation. Peaceful with the hat. The bridge is rebuilt.
  good_morning:
    title: Good Morning
    level: 2
    experience: 350
    text: An ogre has taken the middle out of Grudge Bridge, and the Guild would like it back.
    leads:
      - site: grudge_bridge
        until: ogre_settled
        text: Deal with the ogre at Grudge Bridge, east of the fort. He hits hard, and Berta Tack in Pennyford might be
          talked into giving him a job.
      - {site: pennyford, until: bridge_built, text: Tell Berta Tack in Pennyford to send the masons.}
    ending: The bridge is whole, and the short road to Clinker is open. It is a quiet crossing.
    variants:
      - when: ogre_hired
        text: The bridge is whole, and the short road to Clinker is open. The toll is one good morning, and Umble would
          like to collect yours.
    rewards: earn 130

  # Structure: rescue. The song is half of the peace with the dragon.
  starlings:
    title: What the Starlings Know
    level: 3
    experience: 450
    text: Only the starlings of the Hushwood remember the words of the wake song, and the spiders have them in a net.
    leads:
      - site: loomhollow
        until: starlings_free
        text: Cut the net in the roost of Loomhollow. Take an antidote or two.
      - site: under_bough
        until: knows_song
        text: Go back to Old Pewit in Under Bough and ask the starlings for the song.
    ending: You know the wake song, all nine verses and the cough. The bowyer says nothing, and gives you the best thing
      she ever made.
    rewards: [give starling_bow, give arrows, earn 60]

  # Structure: heist. Peaceful in the smocks, with a choice. Exposing him turns his lawns into fields.
  copper_pipes:
    title: The Provost's Pipes
    level: 3
    experience: 450
    text: The warm crate went to the most respectable man in Herringate, who has nothing to say about it.
    leads:
      - site: herringate
        until: heist_planned
        text: Cross the river at Pennyford and go south to Herringate. Ask Lark Pettifer about the crate.
      - site: snell_house
        until: has letter_book
        text: Take the letter book from the study of Snell House. The key is in his bedroom.
      - {site: herringate, until: snell_told, text: Go to Provost Snell in Herringate. Expose him or spare him.}
    ending: Nobody will know what the Provost did. He is selling all he has to buy coal for Shiver Street, and seems to
      feel that he has got off lightly.
    variants:
      - when: snell_exposed
        text: Herringate knows everything. Shiver Street has moved into Snell House and dug up the lawns, but by common
          consent has left one small room as it was.
    rewards: earn 120

  # Structure: contest. Peaceful with the right insult. The lighthouse shines again.
  last_word:
    title: The Last Word
    level: 3
    experience: 400
    text: Harpies have put out Long Meg Light, and the herring fleet cannot get home.
    leads:
      - site: lighthouse
        until: lamp_lit
        text: Get the harpies out of Long Meg Light, on the point east of Herringate, and light the lamp. Moll Gurnard
          at the inn can arm you with an insult.
      - {site: herringate, until: light_reported, text: Report to Captain Oake in Herringate.}
    ending: The light is burning and the boats are in.
    variants:
      - when: harpies_outdone
        text: The light is burning, the boats are in, and not a blow was struck. You are asked never to repeat what you
          said.
    rewards: [earn 180, give strong_potion]

  # Structure: rescue.
  peppermints:
    title: A Trail of Peppermints
    level: 4
    experience: 550
    text: The Kindlers are holding Nan Brindle somewhere in the fen. It is not clear who is suffering more.
    leads:
      - site: stilts
        until: chapel_known
        text: Take the fen road east to Stilts and ask Gammer Dace about people in orange.
      - site: chapel
        until: nan_freed
        text: Free Nan from the vestry of the Drowned Chapel. The key is in the pulpit.
      - {site: stilts, until: nan_safe, text: Bring Nan back to Stilts and ask her who Madam is.}
    ending: Nan is safe, and at last you know what Emberwake is for. She pays you from the Kindlers' collection box,
      which she happened to be sitting on.
    rewards: [earn 200, give strong_potion]

  # Structure: barter. Peaceful. The bell spares the party a fight during the watch.
  jam_pan:
    title: The Jam Pan
    level: 4
    experience: 400
    text: The bearers once had a bell that the Rimeworm's hounds could not bear. It has been on loan for seventy years.
    leads:
      - {site: hags_hut, until: pan_wanted, text: Ask Goody Sloe for the bell. Her hut is north of Stilts.}
      - {site: stilts, until: has eel_kettle, text: Ask Gammer Dace in Stilts for a pan.}
      - {site: hags_hut, until: has cracked_bell, text: Trade the eel kettle to Goody Sloe.}
      - {site: clinker, until: bell_mended, text: Have Gneiss the smith mend the bell in Clinker.}
    ending: The wake bell is whole. If you ever keep the watch, ring it when the wolves come.
    rewards: give bark_potion 2

  # Structure: riddle. Peaceful with the answer. The name softens the dragon, and is the other half of the peace.
  who_stayed_up:
    title: Who Stayed Up
    level: 4
    experience: 550
    text: The first bearer knew the dragon's name, and took it with her.
    leads:
      - site: barrow
        until: knows_name
        text: Learn the name in First Bearer's Howe, in the hills north of the fen. Read the walls of both side chambers
          before you face her chair.
    ending: The dragon's name is Morrowglede. You had to fight an old woman for it, and she seemed to enjoy herself.
    variants:
      - when: ada_rests
        text: The dragon's name is Morrowglede. Ada Wick, who stayed up, has gone to sleep.
    rewards: give blessed_water

  # Structure: kill.
  cuckoo:
    title: The Cuckoo
    level: 4
    experience: 450
    text: A wyvern has taken the griffins' nest, and Jess Tiercel will give a griffin to be rid of it.
    leads:
      - {site: eyrie, until: wyvern_slain, text: Kill the wyvern on Windy Knuckle. Its tail is poisonous.}
      - {site: clinker, until: cuckoo_reported, text: Tell Jess Tiercel in Clinker.}
    ending: The griffins are home, and Biscuit is yours, or the other way round.
    rewards: [give griffin, earn 90]

  # Structure: exploration. Peaceful with the stove. A road opens through the peaks.
  long_patience:
    title: Long Patience
    level: 4
    experience: 550
    text: The egg is somewhere behind the peaks above Clinker, and the old way up is gone.
    leads:
      - {site: clinker, until: mine_asked, text: Go north to Clinker and ask Dolomy Grit the way to the Kettle.}
      - site: mine
        until: [mine_asked, troll_gone]
        text: Get the troll out of the old cutting in Long Patience Mine. He is a terrible fighter to take on, but he is
          cold, and there is a stove in the snap cabin.
      - {site: clinker, until: pass_open, text: Tell Dolomy Grit in Clinker that the cutting is clear.}
    ending: A road runs north through the peaks, and Clinker is back at work.
    variants:
      - when: troll_warmed
        text: A road runs north through the peaks, and Clinker is back at work, with one more on the payroll.
    rewards: earn 300

  # Structure: rescue. Its last fight can be talked away.
  the_ember:
    title: A Dragon of Our Own
    level: 5
    experience: 700
    text: The Kindlers mean to hatch the egg in a glass furnace. Nan says that you might as well hatch a hen's in a
      frying pan.
    leads:
      - site: glassworks
        until: egg_found
        text: Take the new road north to the Old Glassworks, and get the egg out of the furnace. Sister Ardent guards
          it, and what she keeps in her cell may move her.
    ending: You have the egg, and it is alive. Now there is only its mother.
    variants:
      - when: ardent_spared
        text: You have the egg, and it is alive. Sister Ardent is walking her people home; now there is only its mother.
    rewards: [earn 200, give strong_potion 2]
