# What the editor calls each picture that a file may name.

picture-name =
    .desk = Desk
    .table = Table
    .map_table = Map table
    .lectern = Lectern
    .armchair = Armchair
    .bookcase = Bookcase
    .catalogue = Catalogue
    .chest = Chest
    .globe = Globe
    .orrery = Orrery
    .telescope = Telescope
    .cauldron = Cauldron
    .bust = Bust
    .fern = Fern
    .candles = Candles
    .ladder = Ladder
    .books = Books
    .scrolls = Scrolls
    .cat = Cat
