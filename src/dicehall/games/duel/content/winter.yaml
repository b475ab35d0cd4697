format: dicehall/board/1
title: The Winter Wing

# Half the usual size, for the ten-minute duel. Corners are [east, south] from the stove.
house_rules: {income: true, master_life: 5, apprentice_life: 3, starting_power: 3, beast_sleeps: 10, beast_wakes: 10}

rooms:
  owl_tower:
    name: Owl Tower
    text: Master Scleroticus has kept a chair here for forty years, and an opinion for longer.
    floor: flagstones
    furniture: [desk, armchair, globe, candles, books]
    fields:
      owl_study: [[-590, 250], [-540, 200], [-430, 200], [-430, 400], [-540, 400], [-590, 350]]
      owl_stair: [[-540, 100], [-480, 40], [-360, 40], [-360, 200], [-540, 200]]
      owl_landing: [[-430, 200], [-320, 200], [-320, 360], [-360, 400], [-430, 400]]

  almanacs:
    name: Almanacs
    text: Every one of them foretold a mild winter.
    floor: red_carpet
    furniture: [bookcase, table, armchair, candles, scrolls]
    fields:
      almanacs_south: [[-360, 20], [-200, 20], [-200, 200], [-360, 200]]
      almanacs_middle: [[-360, -170], [-200, -170], [-200, 20], [-360, 20]]
      almanacs_bay: [[-360, -160], [-360, 0], [-430, 0], [-475, -45], [-475, -115], [-430, -160]]
      almanacs_north: [[-360, -300], [-300, -360], [-200, -360], [-200, -170], [-360, -170]]

  cloakroom:
    name: Cloakroom
    text: One cloak has hung here so long that it has been given a degree.
    floor: tiles
    furniture: [chest, fern, bust, candles, catalogue]
    fields:
      cloaks_west: [[-200, -360], [-30, -360], [-30, -200], [-200, -200]]
      north_porch: [[-190, -360], [-190, -430], [-155, -465], [-75, -465], [-40, -430], [-40, -360]]
      cloaks_middle: [[-30, -360], [140, -360], [140, -200], [-30, -200]]
      cloaks_east: [[140, -360], [320, -360], [320, -200], [140, -200]]

  stove_hall:
    name: Stove Hall
    text: The only warm room. Something large has had the same idea.
    floor: parquet
    furniture: [armchair, cat, cauldron, armchair, candles, books]
    fields:
      hall_west: [[-60, -60], [-85, -35], [-85, 35], [-60, 60], [-200, 200], [-200, -200]]
      hall_north: [[-35, -85], [-60, -60], [-200, -200], [200, -200], [60, -60], [35, -85]]
      stove: [[-35, -85], [35, -85], [85, -35], [85, 35], [35, 85], [-35, 85], [-85, 35], [-85, -35]]
      hall_south: {opposite: hall_north}
      hall_east: {opposite: hall_west}

  woodstore:
    name: Woodstore
    text: When the logs ran out, they began on the poetry.
    floor: boards
    furniture: [ladder, books, chest, books, candles]
    fields:
      wood_west: {opposite: cloaks_east}
      wood_middle: {opposite: cloaks_middle}
      south_porch: {opposite: north_porch}
      wood_east: {opposite: cloaks_west}

  reading_room:
    name: Reading Room
    text: The armchairs are deep. One of them is thought still to contain a professor.
    floor: green_carpet
    furniture: [table, armchair, armchair, fern, candles]
    fields:
      reading_south: {opposite: almanacs_north}
      reading_bay: {opposite: almanacs_bay}
      reading_middle: {opposite: almanacs_middle}
      reading_north: {opposite: almanacs_south}

  raven_tower:
    name: Raven Tower
    text: Rapthus took these rooms for the view, and then had the windows bricked up.
    floor: flagstones
    furniture: [desk, cauldron, lectern, candles, books]
    fields:
      raven_landing: {opposite: owl_landing}
      raven_stair: {opposite: owl_stair}
      raven_study: {opposite: owl_study}

doors:
  - [owl_stair, almanacs_south]
  - [owl_landing, wood_west]
  - [almanacs_south, hall_west]
  - [almanacs_north, cloaks_west]
  - [cloaks_middle, hall_north]

  - [raven_stair, reading_north]
  - [raven_landing, cloaks_east]
  - [reading_north, hall_east]
  - [reading_south, wood_east]
  - [wood_middle, hall_south]

centre: stove
starts: [owl_study, raven_study]
exits: [north_porch, south_porch]
specials: [
  almanacs_south, almanacs_bay, almanacs_north, wood_west, hall_north,
  stove,
  reading_north, reading_bay, reading_south, cloaks_east, hall_south,
]
