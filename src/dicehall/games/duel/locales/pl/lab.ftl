# Model-made translation.

lab-content = Plansza
lab-never = Numer rundy albo `never`.
lab-fact-board = Plansza: { $title }
lab-new-boards = w każdej grze nowo wygenerowana
lab-duel-ending =
    .master = Padł Mistrz
    .beast = Zabito Bestię
    .escape = Mistrz uciekł
    .compared = Porównano Życie
    .both_fell = Padli obaj Mistrzowie
    .resigned = Gracz się poddał

lab-first = Wynik zaczynającego
    .about = Wygrana liczy się za 1, a remis lub wspólna wygrana za ½, więc 50% to równowaga.
    .even = Te gry nie pokazują, by pierwszy ruch wyraźnie coś dawał: zaczynający ma wynik { $value } (zapewne od { $low } do { $high }), a równowaga to 50%.
    .ahead = Pierwszy ruch pomaga: zaczynający ma wynik { $value } (zapewne od { $low } do { $high }), a równowaga to 50%.
    .behind = Pierwszy ruch szkodzi: zaczynający ma wynik { $value } (zapewne od { $low } do { $high }), a równowaga to 50%.
lab-side-score = Wynik jednej strony: { $side }
    .finding = Strony mogą nie być równe: { $side } ma wynik { $value } (zapewne od { $low } do { $high }).
lab-beast = Bestia się budzi
lab-spells-cast = Czary rzucone w jednej grze

lab-scoring = { $name } ({ $value })
lab-runes = Rozdane runy
    .about = Wynik strony w grach, w których dostała tę runę, a druga strona nie. Rozdanie to czysty los, więc wyraźna przewaga jest zasługą samej runy.
    .winning = Runy, które pomagają, gdy ma je tylko jedna strona: { $names }.
    .losing = Runy, z którymi gra się gorzej, gdy ma je tylko jedna strona: { $names }.
lab-spells = Rzucone czary
    .about = Wynik strony w grach, w których rzuciła ten czar, a druga strona nie. Czar bywa objawem, a nie przyczyną: leczą się ci, którzy oberwali.
    .winning = Czary, które idą w parze z wygraną: { $names }.
    .losing = Czary, które idą w parze z przegraną: { $names }.
lab-finds = Odkryte znaleziska
    .about = Wynik strony w grach, w których odkryła to znalezisko, a druga strona nie.
    .winning = Znaleziska, które idą w parze z wygraną: { $names }.
    .losing = Znaleziska, które idą w parze z przegraną: { $names }.
lab-nothing-stands-out = Żadna runa, czar ani znalezisko nie wiąże się wyraźnie z wygraną lub przegraną. Aby zobaczyć coś poza największymi różnicami, trzeba około tysiąca gier.
