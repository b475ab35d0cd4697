# Model-made translation.

plan-note = Dla mistrza gry
plan-quoted = W oryginale
plan-fork = Jedna z { $count } dróg za tymi drzwiami
plan-twin = { $way } ({ $number })

plan-bad-block = blok kratek zapisz jako `[east, south, width, height]`
plan-bad-route = trasa to co najmniej dwie kratki, każda dokładnie na północ, wschód, południe lub zachód od poprzedniej
plan-too-large = plan ma więcej niż { $limit } { $limit ->
        [one] kratkę
        [few] kratki
       *[many] kratek
    }
plan-floor-and-at = komnata z `floor` leży tam, gdzie jej podłoga; pomiń `at`
plan-needs = `{ $field }` wymaga obok `{ $word }`; dodaj to albo pomiń `{ $field }`
plan-route-misses =
    { $starts ->
        [yes] trasa musi zaczynać się na `floor` komnaty `{ $word }`; popraw jej pierwszą kratkę albo pomiń trasę
       *[no] trasa musi kończyć się na `floor` komnaty `{ $word }`; popraw jej ostatnią kratkę albo pomiń trasę
    }
plan-door-astray = te drzwi nie leżą na żadnej kratce trasy
