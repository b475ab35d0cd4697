# What the editor calls each picture that a file may name.

picture-name =
    .desk = Psací stůl
    .table = Stůl
    .map_table = Stůl s mapou
    .lectern = Pulpit
    .armchair = Křeslo
    .bookcase = Knihovna
    .catalogue = Kartotéka
    .chest = Truhla
    .globe = Glóbus
    .orrery = Model planet
    .telescope = Dalekohled
    .cauldron = Kotel
    .bust = Busta
    .fern = Kapradí
    .candles = Svíce
    .ladder = Žebřík
    .books = Knihy
    .scrolls = Svitky
    .cat = Kočka
