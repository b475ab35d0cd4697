format: dicehall/dungeon/1
title: The Beast of Thornwood
text: Something has been taking sheep, then cattle, and last week the tax collector's horse. The reeve will pay for its tooth, and asks no questions about the rest.
ending: The fang hangs over the inn's hearth, and grows an inch each time the tale is told.
setting: forest
danger: fair
entrance: stile
town:
  - name: The old poacher
    art: stranger
    text: He knows every snare in the wood, having set most of them.
    difficulty: 5
    gives: [{charm: perception}]
  - name: The herb seller
    art: merchant
    text: Credit is for people who are likely to come back. Convince her.
    difficulty: 4
    gives: [potion]
rooms:
  stile:
    name: Broken stile
    text: The top bar has been bitten through. Smoke rises to the west; to the east, the birds have stopped.
    at: [0, 0]
    props: [signpost, flowers]
  camp:
    name: Outlaws' camp
    text: Their fire is too big, and nobody sits with their back to the trees.
    at: [-1, -1]
    props: [campfire, log]
    monsters: [{name: Outlaw, art: bandit, strength: 4, count: 3}]
    parley:
      text: They have not slept for a week, and would dearly like the beast to be your problem.
      difficulty: 5
      gives: [peace, {key: rusty}]
    finds: [potion]
  webs:
    name: Grey hollow
    text: Mist hangs between the branches. It is oddly straight for mist.
    at: [1, -1]
    props: [dead-tree, bones]
    trap: {name: Curtain of web, difficulty: 4, effect: snare}
    monsters: [{name: Wood spider, strength: 4, count: 2}]
    cache: {difficulty: 4, finds: [{key: rusty}, potion]}
  oak:
    name: The gallows oak
    text: Four paths meet under it. The crows look at you as one reads a menu.
    at: [0, -2]
    props: [stump, bones]
    monsters: [{name: Carrion crow, strength: 3, count: 3}]
  lodge:
    name: Huntsman's lodge
    text: The door has been torn off from the inside. His boots are still by the bed, split at the seams.
    at: [-2, -1]
    props: [hut, rack]
    trap: {name: Wolf trap, difficulty: 4, effect: wound}
    chest: {lock: rusty, finds: [{charm: combat}]}
  ring:
    name: Fairy ring
    text: It is a summer evening here, and seems always to have been.
    at: [2, -2]
    props: [mushrooms, flowers, mushrooms]
    parley:
      name: The lady in green
      art: spirit
      text: She will trade a gift for a compliment that she has not heard before.
      difficulty: 4
      gives: [boon, heal]
  ravine:
    name: Fallen pine
    text: One mossy trunk spans the ravine. Far below, something is rooting about and grunting.
    at: [1, -3]
    props: [log, rock]
    obstacle: {name: Mossy trunk, difficulty: 4, falls_to: wallow}
  wallow:
    name: Boar wallow
    text: Mud to the knee, churned by a tenant who does not take lodgers.
    at: [1, -2]
    props: [puddle, bush]
    monsters: [{name: Old boar, strength: 5, lives: 2}]
    finds: [potion]
  stones:
    name: Howling stones
    text: Claw marks climb the standing stones, higher every month.
    at: [-1, -3]
    props: [menhir, menhir]
    monsters: [{name: Grey wolf, strength: 5, count: 3}]
  den:
    name: The den
    text: Wool, horseshoes and a scrap of a huntsman's green coat. The heap at the back stands up.
    at: [0, -4]
    props: [bones, rock]
    monsters: [{name: The Beast, art: bear, strength: 6, lives: 4, unique: true}]
    treasure: {kind: trophy, name: The Beast's fang}
passages:
  - [stile, camp]
  - [stile, webs]
  - [camp, lodge]
  - [camp, oak]
  - [webs, oak]
  - [webs, ring]
  - [oak, stones]
  - [oak, wallow]
  - [ring, ravine]
  - [ravine, den]
  - [stones, den]
  - {between: [lodge, stones], secret: 4}
