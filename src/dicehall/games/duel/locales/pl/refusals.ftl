# Model-made translation.

two-seats = pojedynek ma dokładnie dwa miejsca
content-or-generate = podaj `content` albo `generate`, ale nie oba naraz
runes-handed-out = twoje runy są już rozdzielone
wrong-shares = Mistrz bierze { $master } { $master ->
        [one] runę
        [few] runy
       *[many] run
    }, a każdy uczeń { $apprentice }
not-your-runes = to nie są runy, które ci rozdano
