# What the editor calls each picture that a file may name.

picture-name =
    .desk = Письменный стол
    .table = Стол
    .map_table = Стол с картой
    .lectern = Пюпитр
    .armchair = Кресло
    .bookcase = Книжный шкаф
    .catalogue = Картотека
    .chest = Сундук
    .globe = Глобус
    .orrery = Модель планет
    .telescope = Телескоп
    .cauldron = Котёл
    .bust = Бюст
    .fern = Папоротник
    .candles = Свечи
    .ladder = Лестница
    .books = Книги
    .scrolls = Свитки
    .cat = Кот
