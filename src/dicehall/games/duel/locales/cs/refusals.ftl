# Model-made translation.

two-seats = souboj má přesně dvě místa
content-or-generate = zadejte buď `content`, nebo `generate`, ne obojí
runes-handed-out = vaše runy už jsou rozdělené
wrong-shares =
    Mistr dostává { $master } { $master ->
        [one] runu
        [few] runy
       *[other] run
    } a každý učeň { $apprentice }
not-your-runes = to nejsou runy, které jste dostali
