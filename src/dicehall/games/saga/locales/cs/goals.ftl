# Model-made translation.

## The goals of a quest's steps, and how deadly an encounter is

goal =
    .site = Dojít: { $what }
    .room = Vstoupit: { $what }
    .encounter = Porazit: { $what }
    .item = Získat: { $what }
    .person = Setkat se: { $what }
goal-judged = Až řeknete
field-goal = Kdy je splněn
event-entered-bare = Družina vstupuje: { $name }.
event-confronted-bare = V cestě stojí nepřátelé.
editing-goal = Cíl
    .site = Dojít na místo
    .room = Vstoupit do místnosti
    .encounter = Vyhrát střetnutí
    .item = Získat věc
    .person = Setkat se s osobou
    .until = Čin nebo podmínka
editing-aim =
    .encounter = Proti komu
    .item = Kterou věc
    .person = S kým
    .also = A jen když
editing-step-needs-site = nejdřív vyberte místo kroku
editing-danger = Jak je to nebezpečné
    .size = Počet postav
    .level = Jejich úroveň
    .ready = Hotové postavy
    .faulty = Ukáže se, až opravíte chyby v souboru.
    .estimate = Je to odhad: vaši hráči si mohou vést lépe i hůř než boti.
    .fresh = Postavy jsou nové a mají plné životy.
    .as-now = Platí pro tyto postavy, s nynějšími zraněními a výbavou: { $names }.
    .tune = Vyladit na
    .apply = Změnit na: { $foes } ({ $grade })
    .already = Takové teď je.
    .out-of-reach = Toho žádný počet těchto bytostí nedosáhne. Zkuste jiné.
