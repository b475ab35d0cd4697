# Model-made translation.

editor-board = Plán
    .new = Vytvořit plán
    .about = Nechte si ho nakreslit a prověřit, zda je spravedlivý, zařiďte místnosti a dejte mu vlastní domácí pravidla.
editing-title = Název
editing-undrawn = Plán se nakreslí, až opravíte chyby níže.
editing-fair =
    { $fair ->
        [yes] Tento plán je spravedlivý
       *[no] Tento plán možná není spravedlivý
    }
editing-check =
    { $met ->
        [yes] Splněno:
       *[no] Nesplněno:
    }
    .halves = Obě poloviny jsou stejné.
    .fields = Počet polí: { $count }. Spravedlivé je { $least } nebo { $most }.
    .doors = Počet dveří: { $count }. Spravedlivé je { $least } až { $most }.
    .starts = Kroků mezi starty: { $count }. Spravedlivé je { $least } až { $most }.
    .exits =
        Každý východ je aspoň { $least } { $least ->
            [one] krok
            [few] kroky
           *[other] kroků
        } od obou startů.
    .ways = Jediná Zeď nemůže plán rozdělit vedví.
editing-room = Místnost
    .name = Název
    .text = Popis
    .furnish = Přidat nábytek
    .unfurnish = Odebrat nábytek `{ $word }`
editing-floor = Podlaha
    .boards = Prkna
    .parquet = Parkety
    .flagstones = Kamenná dlažba
    .slate = Břidlice
    .marble = Mramor
    .tiles = Dlaždice
    .red_carpet = Červený koberec
    .green_carpet = Zelený koberec
    .blue_carpet = Modrý koberec
    .stars = Hvězdy
printout-board = Herní plán
    .about = Na několika listech, k oříznutí a slepení.
printout-tokens = Žetony a figurky
    .about = Všech 58 žetonů, skládací figurky a počítadla životů a moci.
printout-spells = Přehled kouzel
    .about = Všechna kouzla, doplňky a nálezy.
paper-tile = { $title } · řada { $row } z { $rows }, sloupec { $column } z { $columns } · ořízněte podle čárek
paper-tokens = Žetony
    .how = Nalepte na karton a rozstříhejte podle čárek.
paper-pieces = Figurky
    .how = Vystřihněte, uprostřed přeložte a postavte na barevné konce.
paper-numbers = Životy { $life }, Magie { $magic }
paper-power = Moc: { $side }
paper-spells = Akce a cíl. Všechny ostatní dvojice jsou zakázané.
    .facts = cena { $cost } · dosah { $range }
    .extra = cena +{ $cost }
paper-more = Doplňky, nestvůry a nálezy
paper-tracks = Životy a moc
