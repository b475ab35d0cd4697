# Model-made translation.

## The goals of a quest's steps, and how deadly an encounter is

goal =
    .site = Dotrzeć: { $what }
    .room = Wejść: { $what }
    .encounter = Pokonać: { $what }
    .item = Zdobyć: { $what }
    .person = Spotkać: { $what }
goal-judged = Gdy tak zdecydujesz
field-goal = Kiedy jest wykonane
event-entered-bare = Drużyna wchodzi: { $name }.
event-confronted-bare = Wrogowie zagradzają drogę.
editing-goal = Cel
    .site = Dotrzeć na miejsce
    .room = Wejść do komnaty
    .encounter = Wygrać walkę
    .item = Zdobyć rzecz
    .person = Spotkać osobę
    .until = Czyn lub warunek
editing-aim =
    .encounter = Przeciw komu
    .item = Jaką rzecz
    .person = Kogo
    .also = I tylko gdy
editing-step-needs-site = najpierw wybierz miejsce kroku
editing-danger = Jak bardzo to groźne
    .size = Liczba postaci
    .level = Ich poziom
    .ready = Gotowe postacie
    .faulty = Pojawi się, gdy poprawisz błędy w pliku.
    .estimate = To szacunek: twoi gracze mogą poradzić sobie lepiej lub gorzej niż boty.
    .fresh = Postacie są nowe i mają pełne życie.
    .as-now = Dotyczy tych postaci, z ich obecnymi ranami i ekwipunkiem: { $names }.
    .tune = Dostrój do poziomu
    .apply = Zmień na: { $foes } ({ $grade })
    .already = Właśnie takie jest.
    .out-of-reach = Żadna liczba tych stworzeń tego nie da. Spróbuj innych.
