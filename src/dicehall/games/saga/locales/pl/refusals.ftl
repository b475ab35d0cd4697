# Model-made translation.

unknown-campaign = nie ma wbudowanej kampanii `{ $word }`
campaign-or-generate = wybierz kampanię albo wygenerowany świat, ale nie oba naraz
party-size = drużyna liczy od 1 do { $limit } postaci
seats-and-characters = każde z miejsc (jest ich { $seats }) potrzebuje postaci, a każda postać jednego z tych miejsc
unknown-race = nie ma rasy `{ $word }`; postać zapisuje się jako `race:profession`
unknown-profession = nie ma profesji `{ $word }`
nobody-here = co najmniej jedną postacią trzeba grać na tym ekranie

gm-is-ruling = mistrz gry musi najpierw o czymś zdecydować
not-your-character = nie grasz tą postacią
not-your-role = może to zrobić tylko { LABEL($role, of: "role") }, czyli { $name }
not-now = to musi poczekać, aż skończy się bieżąca sprawa
only-gm-ends = tę kampanię może zakończyć tylko mistrz gry
not-together = kampanię można zamknąć tylko wtedy, gdy wszyscy gracze są razem
indoors = najpierw wyjdź na zewnątrz
off-the-map = to jest poza mapą
nothing-to-divide = żadne doświadczenie nie czeka na podział
bad-split = podaj { $ways } { $ways ->
        [one] nieujemny udział
        [few] nieujemne udziały
       *[many] nieujemnych udziałów
    } o sumie { $total }
no-such-companion = tej osoby z wami nie ma
bad-coins = możesz dać od 1 monety do tylu, ile masz, czyli { $most }

no-trader = nikt taki tu nie handluje
empty-basket = najpierw włóż coś do koszyka, co najmniej 1 sztukę
basket-too-big = koszyk mieści najwyżej { $limit } { $limit ->
        [one] sztukę
        [few] sztuki
       *[many] sztuk
    } jednej rzeczy
not-for-sale = tego się tu nie sprzedaje
not-yours-to-sell = nie masz tylu na sprzedaż
too-dear = brakuje ci { $short ->
        [one] jednej monety
        [few] { $short } monet
       *[many] { $short } monet
    }
too-heavy = plecak ważyłby { $weight }, a udźwigniesz { $limit }

renamed-too-often = liczba zmian imion w jednej kampanii nie może przekroczyć { $limit }
journal-full = dziennik mieści { $limit } { $limit ->
        [one] notatkę
        [few] notatki
       *[many] notatek
    }; najpierw którąś wykreśl
map-full = mapa mieści { $limit } { $limit ->
        [one] pinezkę
        [few] pinezki
       *[many] pinezek
    }; najpierw którąś wyciągnij
no-such-note = nie ma takiej notatki
map-draws-itself = przy tym stole mapa rysuje się sama
bad-paint = maluj naraz najwyżej { $limit } { $limit ->
        [one] pole
        [few] pola
       *[many] pól
    }, literą oznaczającą teren
