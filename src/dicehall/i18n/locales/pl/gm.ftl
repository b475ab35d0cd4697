# Model-made translation.

seat-gm = Mistrz gry
    .plain = MG
gm-bar = Narzędzia mistrza gry
palette = Polecenia
    .hint = Co chcesz zrobić?
    .do = Wykonaj
rulings = Decyzje
    .hint = O włączone pytamy ciebie. Pozostałe podejmuje automatyczny MG.
    .hand = Oddaj wszystkie automatycznemu MG
    .take = Przejmij wszystkie z powrotem
    .always = Niech odtąd decyduje o tym automatyczny MG
view-as = Widok gracza
    .hint = Zobacz stół tak, jak widzi go gracz. Możesz tam też za niego zagrać.
    .back = Wróć za ekran MG
    .now = Siedzisz na miejscu gracza: { $name }.
book = Księga i twoje notatki
notes = Twoje notatki
    .hint = Tylko ty możesz je czytać.
    .saved = Zapisano.
everyone = Wszyscy
tool-narrate = Opowiedz
    .short = Opowiedz
    .hint = Powiedz graczom, co się dzieje, albo odpowiedz na czyjąś deklarację.
tool-speak = Przemów jako postać
    .hint = Powiedz coś cudzym głosem.
tool-whisper = Szepnij
    .short = Szepnij
    .hint = Zdradź jednemu graczowi tajemnicę. Nikt inny tego nie zauważy.
search-narrate = opisać powiedzieć przeczytać tekst
search-speak = NPC BN dialog głos mówić
search-whisper = sekret prywatna wiadomość
narration = Mistrz gry mówi
    .dismiss = Odłóż
card = Karta
    .note = Tajna notatka
    .unchanged = Bez zmian
    .others = Dodaj inne
    .find = Szukaj na liście
    .gone = Tego nie da się teraz otworzyć.
field-text = Treść
field-speaker = Kto mówi
field-to = Kto słyszy
declare = Powiedz MG
    .hint = Spróbuj czegoś innego: „Przekupuję strażnika”
    .secret = po cichu
told-spoken = { $speaker }: „{ $text }”
told-only = Tylko dla tych uszu: { $names }.
told-declared = { $name } deklaruje: { $text }
told-typed = { $name } rzuca własną k{ $sides }: { $face }.
gm-deciding = Mistrz gry się namyśla…

own-dice = Rzucam własnymi kośćmi
roll-wanted = Rzuć k{ $sides } { $why }
roll-awaited = { $name } rzuca kością…
roll-for-me = Niech tym razem rzuci sala
roll-for-them = Niech sala rzuci za gracza
television = Wspólny ekran
seat-absent = dziś nie gra
evening = Zakończ sesję
    .hint = Powstanie kopia zapasowa, a przy następnym otwarciu stołu każdy zobaczy streszczenie.
    .words = Kilka słów od ciebie do streszczenia, jeśli chcesz
recap = Dotychczasowe dzieje: sesja { $number }
    .button = Ostatnio…
    .go = Gramy dalej
remark-evening = { $name } kończy sesję. Zapisano kopię zapasową.

one-gm = przy stole jest tylko jeden mistrz gry
no-spare-seat = zapasowe miejsce wymaga mistrza gry oraz gry, do której można dołączyć później
no-gm-here = przy tym stole nie ma mistrza gry
only-gm = może to zrobić tylko mistrz gry
gm-has-no-stand-in = miejsce mistrza gry oddaje się w menu „Decyzje”
answer-first = najpierw odpowiedz na czekające pytanie
die-awaited = najpierw trzeba rzucić kością
not-your-roll = tą kością rzuca ktoś inny
out-of-range = `{ $field }` musi wynosić od { $least } do { $most }, a nie { $word }
no-text = najpierw coś napisz
text-too-long = tekst może mieć najwyżej { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }
not-plain-text = w tekście jest znak, którego nie da się wyświetlić
