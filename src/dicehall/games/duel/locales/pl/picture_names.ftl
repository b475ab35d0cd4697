# What the editor calls each picture that a file may name.

picture-name =
    .desk = Biurko
    .table = Stół
    .map_table = Stół z mapą
    .lectern = Pulpit
    .armchair = Fotel
    .bookcase = Regał
    .catalogue = Katalog
    .chest = Skrzynia
    .globe = Globus
    .orrery = Model planet
    .telescope = Teleskop
    .cauldron = Kocioł
    .bust = Popiersie
    .fern = Paproć
    .candles = Świece
    .ladder = Drabina
    .books = Księgi
    .scrolls = Zwoje
    .cat = Kot
