# Model-made translation.

story-began = { $heroes } { $count ->
        [one] wyrusza
       *[other] wyruszają
    } { GENDER($treasure) ->
        [unknown] na wyprawę. Cel: { $treasure }
       *[other] po { FORM($treasure, case: "acc") }
    }.
story-left = { $heroes } { $count ->
        [one] wychodzi
       *[other] wychodzą
    } na świeże powietrze.
story-entered = Wejście
    .walk =
        { $led ->
            [yes] { $first ->
                [yes] { $front } wchodzi na czele.
               *[no] { $front } prowadzi z powrotem.
            }
           *[no] { $first ->
                [yes] { $front } wchodzi w pojedynkę.
               *[no] { $front } wraca w pojedynkę.
            }
        }
    .flight = { $heroes } { $count ->
            [one] wpada
           *[other] wpadają
        } tu bez tchu.
    .retreat = { $heroes } { $count ->
            [one] wycofuje
           *[other] wycofują
        } się na palcach.
    .fall = { $heroes } { $count ->
            [one] ląduje
           *[other] lądują
        } tu z łoskotem.
    .jump = { $heroes } { $count ->
            [one] wyłania
           *[other] wyłaniają
        } się z powietrza.
    .decree = { $heroes } { $count ->
            [one] trafia
           *[other] trafiają
        } tutaj.
    .slip = { $heroes } niepostrzeżenie mija potwory i pojawia się tutaj.
story-trap =
    { $passed ->
        [yes] { $hero } w samą porę dostrzega
       *[no] { $hero } o chwilę za późno dostrzega
    } { GENDER($trap) ->
        [unknown] pułapkę ({ $trap })
       *[other] { FORM($trap, case: "acc") }
    }.
story-snared = { $hero } wpada w sidła!
story-freed = { $hero } odzyskuje wolność.
story-torn-free = Nie ma już kto pomóc, więc { $hero } wyrywa się z sideł i traci przy tym życie.
story-monsters = Ktoś tu jest: { $monsters }.
story-wanderers = Od ostatniej wizyty coś tu przywędrowało: { $monsters }.
story-no-wanderers = Nic tu nie przywędrowało.
story-sneaked =
    { $passed ->
        [yes] { $hero } wtapia się w cień. Nikt nic nie widział.
       *[no] { $hero } następuje na coś głośnego.
    }
story-blow = Cios
    .miss =
        { $face ->
            [1] { $hero } potyka się, a { $foe } nie przepuszcza okazji.
            [2] { $hero } chybia, a { $foe } odpowiada ciosem.
           *[other] { $hero } już prawie trafia, ale { $foe } uderza szybciej.
        }
    .wound =
        { $left ->
            [one] { $hero } trafia, a { $foe } słania się z ostatnim życiem.
            [few] { $hero } trafia, ale { $foe } ma jeszcze { $left } życia.
           *[many] { $hero } trafia, ale { $foe } ma jeszcze { $left } żyć.
        }
    .kill =
        { $face ->
            [6] { $hero } zadaje jeden mistrzowski cios i { $foe } pada.
            [5] { $hero } kładzie trupem { GENDER($foe) ->
                [unknown] wroga ({ $foe })
               *[other] { FORM($foe, case: "acc") }
            }.
           *[other] { $hero } pokonuje { GENDER($foe) ->
                [unknown] wroga ({ $foe })
               *[other] { FORM($foe, case: "acc") }
            }.
        }
story-shot = Strzał
    .miss = { $hero } strzela, ale strzała ze świstem mija { GENDER($foe) ->
            [unknown] wroga ({ $foe })
           *[other] { FORM($foe, case: "acc") }
        }.
    .wound = { $hero } trafia strzałą { GENDER($foe) ->
            [unknown] wroga ({ $foe })
           *[other] { FORM($foe, case: "acc") }
        }.
    .kill = { $hero } wypuszcza strzałę i { $foe } pada.
story-blast = Czar
    .wound = { $hero } wymawia jedno słowo i { $foe } staje w ogniu.
    .kill = { $hero } wymawia jedno słowo i { $foe } idzie z dymem.
story-rage = Szał
    .wound = { $hero } ryczy i { $foe } dostaje za swoje.
    .kill = { $hero } z rykiem rozszarpuje { GENDER($foe) ->
            [unknown] wroga ({ $foe })
           *[other] { FORM($foe, case: "acc") }
        }.
story-wounded =
    { $left ->
        [0] { $hero } traci ostatnie życie.
        [one] { $hero } traci życie i ma już tylko jedno.
        [few] { $hero } traci życie i ma jeszcze { $left }.
       *[many] { $hero } traci życie i ma jeszcze { $left }.
    }
story-caught =
    { $left ->
        [0] Wciąż w walce, { $hero } traci ostatnie życie.
       *[other] Wciąż w walce, { $hero } traci życie i ma jeszcze { $left }.
    }
story-died =
    { $followers ->
        [0] { $hero } nie żyje.
       *[other] { $hero } nie żyje, a świta się rozpierzcha.
    }
story-follower-lost = { $hero } pada, wierny do końca.
story-shielded = { $hero } zasłania sobą { GENDER($other) ->
        [unknown] kompana ({ $other })
       *[other] { FORM($other, case: "acc") }
    }.
story-healed = Leczenie
    .potion = { $other } wychyla napój leczniczy i odzyskuje życie.
    .gift = { $other } trafia w dobre ręce i odzyskuje życie.
    .medicine = { $hero } opatruje rany i { $other } odzyskuje życie.
    .healer = { $hero } nakłada dłonie i { $other } odzyskuje życie.
    .paladin = { $hero } zwycięża, a niebiosa odpowiadają: { $other } odzyskuje życie.
    .bloodthirst = { $hero } syci się zabijaniem i odzyskuje życie.
    .vampirism = { $hero } pije do syta i odzyskuje życie.
    .soulcatcher = { $hero } chwyta ulatującą duszę i odzyskuje życie.
story-recharged = { $hero } chwyta ulatującą duszę i odzyskuje ładunek { GENDER($skill) ->
        [unknown] ({ $skill })
       *[other] { FORM($skill, case: "gen") }
    }.
story-held = { $hero } odwraca się, by powstrzymać potwory.
story-flight =
    { $passed ->
        [yes] { $hero } uchodzi cało.
       *[no] { $hero } rzuca się do ucieczki, ale za późno.
    }
story-crossing =
    { $passed ->
        [yes] { $hero } bezpiecznie pokonuje { GENDER($obstacle) ->
            [unknown] przeszkodę ({ $obstacle })
           *[other] { FORM($obstacle, case: "acc") }
        }.
       *[no] { $hero } próbuje pokonać { GENDER($obstacle) ->
            [unknown] przeszkodę ({ $obstacle })
           *[other] { FORM($obstacle, case: "acc") }
        }, z opłakanym skutkiem.
    }
story-teleported = Teleportacja
    .jump = { $hero } otwiera drzwi w powietrzu.
    .flight = { $hero } otwiera drzwi w powietrzu, a potwory kłapią zębami w pustkę.
    .obstacle = { $hero } przysuwa drugą stronę nieco bliżej.
story-talked =
    { $passed ->
        [yes] { $hero } znajduje właściwe słowa i { $host } daje się przekonać.
       *[no] { $hero } przekonuje, jak umie, ale { $host } nie chce słuchać.
    }
story-hypnotised = { $hero } patrzy głęboko w oczy i { $host } nagle zgadza się na wszystko.
story-peace = Walki tu nie będzie.
story-took = { $hero } zabiera { $things }.
story-took-treasure = Nareszcie! { $hero } sięga po zdobycz: { $things }. Teraz do wyjścia.
story-gave = { $hero } przekazuje { GENDER($other) ->
        [unknown] kompanowi ({ $other })
       *[other] { FORM($other, case: "dat") }
    }: { $thing }.
opened = Otwarte
    .door = drzwi
    .chest = skrzynię
    .cage = klatkę
story-opened = Otwieranie
    .key = { $hero } przekręca { PHRASE($lock) } klucz i otwiera { $what }.
    .lockpicking = Szczęk, uśmieszek, i już: { $hero } otwiera { $what }.
    .destruction = { $hero } wysadza zamek i otwiera { $what }.
    .unlocked = { $hero } otwiera { $what }.
story-found = Odkrycie
    .cache = { $hero } zauważa skrytkę!
    .passage = { $hero } znajduje tajne przejście!
story-blessed = Na drużynę spływa błogosławieństwo.
story-learned =
    { $level ->
        [1] { $hero } poznaje nową umiejętność: { $skill }.
       *[other] { $hero } rozwija umiejętność { $skill } do poziomu { $level }.
    }
story-tracked = { $hero } czyta tropy wiodące na { $way }: { $monsters }.
story-foresaw = { $hero } zamyka oczy i widzi, co czeka dalej: { $room }.
