# What a game master does by clicking a thing, and what comes of it.

start-here = Zacznij tutaj: { $name }
card-about = Kto tu jest
card-people = Osoby
card-doors = Drzwi i ich zamki
card-rooms = Komnaty
card-door = Drzwi: { $one } – { $other }
card-foes = Wrogowie dla trzyosobowej drużyny: { $foes }.
foe-gone = Poza walką
    .fled = ucieka
    .yielded = poddaje się
card-fate = Los
    .dead = nie żyje
    .removed = nie ma

tool-open_here = Zmień to miejsce
    .hint = Jego opis, wrogowie, zamki, znaleziska, twoja tajna notatka i wszyscy obecni.
tool-open_foe = Zmień wroga
    .hint = Życie i liczby, ucieczka lub poddanie się. Możesz też kliknąć wroga.
tool-open_people = Zmień osobę
    .hint = Walka, edycja, przeniesienie lub usunięcie. Możesz też kliknąć osobę.
tool-open_sites = Zmień miejsce lub komnatę
    .hint = Dowolne w krainie. Możesz też kliknąć je na mapie.
tool-open_heroes = Edytuj całą kartę
    .hint = Wszystkie liczby, rzemiosła, czary i rzeczy w jednym formularzu.
tool-change_foe = Zmień liczby
    .hint = Tylko tego jednego. Przy 0 życia ginie.
tool-add_foe = Jeszcze jeden
    .hint = Do walki dołącza kolejny taki sam.
tool-let_flee = Ucieka
    .hint = Nic nie zostawia i nie wraca.
tool-offer_surrender = Poddaje się
    .hint = Gracze się zgadzają albo walczą dalej.
tool-all_flee = Wszyscy uciekają
    .hint = Nic nie zostawiają i liczą się jako pokonani.
tool-all_surrender = Wszyscy się poddają
    .hint = { tool-offer_surrender.hint }
tool-end_fight = { tool-call_off_fight }
    .hint = { tool-call_off_fight.hint }
tool-fight_person = Walcz z tą osobą
    .hint = Pod własnym imieniem. Kto polegnie, pozostaje martwy.
tool-edit_person = Słowa, towary i tajna notatka
    .hint = To, czego nie ruszysz, zostaje bez zmian.
tool-move_person = Przenieś
    .hint = Do drużyny albo w dowolne miejsce lub do komnaty.
tool-remove_person = Usuń
    .hint = Osoba znika, dopóki jej nie przywrócisz.
tool-restore_person = Przywróć
    .hint = Żywą i tam, gdzie była.
tool-edit_place = Opis i tajna notatka
    .hint = { tool-edit_person.hint }
tool-edit_room = { tool-edit_place }
    .hint = { tool-edit_person.hint }
tool-post_foes = Wrogowie
    .hint = Kto czeka tu na trzyosobową drużynę. Inne spotkają ich więcej lub mniej.
tool-hide_find = Ukryj znalezisko
    .hint = Rzecz, monety albo jedno i drugie, do znalezienia przy przeszukiwaniu.
tool-remove_find = Usuń znalezisko
    .hint = Takie, którego nikt jeszcze nie znalazł.
tool-add_room = Dodaj komnatę obok
    .hint = Z drzwiami między nimi.
tool-add_entrance = Dodaj komnaty
    .hint = Pierwsza jest wejściem. Otwórz ją, aby dodać następne.
tool-add_door = Dodaj drzwi
    .hint = Do komnaty za ścianą.
tool-edit_door = Zamknij lub ukryj
    .hint = Kto widział te drzwi, nadal o nich wie.
tool-edit_chest = Zamknięta skrzynia
    .hint = W komnacie jest najwyżej jedna naraz.
tool-remove_chest = Usuń skrzynię
    .hint = Ze wszystkim, co w niej jest.
tool-edit_sheet = { tool-open_heroes }
    .hint = { tool-edit_person.hint }
tool-hand_over = Przekaż postać innemu graczowi
    .hint = Na stałe. Kto zostanie bez postaci, tworzy nową.

field-attacks = Ataki na rundę
field-note = Tajna notatka, tylko dla ciebie
field-on_sale = Na sprzedaż
field-fights_like = Z liczbami stworzenia
field-foes = Ile z każdego rodzaju
field-on_meeting = Co gracze czytają przy spotkaniu
field-coins = Monety
field-search_number = Przeszukanie musi osiągnąć
field-find = Znalezisko
field-side = Po której stronie
field-beyond = Dokąd prowadzą
field-is_locked = Zamknięte na zamek
field-secret_door = Trudność odkrycia (0: są widoczne)
field-numbers = Liczby
field-crafts = Rzemiosła (stopień od 0 do 3)
field-spells = Czary
field-things = Rzeczy
field-new_owner = Komu
field-attribute = Cecha
field-to_reach = Liczba do osiągnięcia
field-asked = Gracze rzucają, naciskając przycisk
site-kind-place = Miejsce z komnatami

asked-roll_check = Mistrz gry zarządza test.
asked-answer_surrender = Wróg chce się poddać.
move-roll_check = Rzuć ({ $hero }): { $attribute } { $number }
move-answer_surrender = { $accepted ->
        [yes] Przyjmij kapitulację
       *[no] Walcz dalej
    }
event-foes_fared = Zwrot w walce
    .changed = Mistrz gry zmienia wroga: { $foes }.
    .fled = Ucieczka z walki: { $foes }.
    .pleads = Prośba o litość: { $foes }.
    .yielded = Kapitulacja przyjęta: { $foes }.
    .refused = Kapitulacja odrzucona: { $foes }.
event-foe_fell = { $foe } pada.
event-person_went = { $here ->
        [yes] { $name } przychodzi.
       *[no] { $name } odchodzi.
    }
event-check_called = Test ({ $attribute } { $number }): { $heroes }.
event-spell_written = { $known ->
        [yes] { $hero } zna teraz czar: { $spell }.
       *[no] { $hero } nie zna już czaru: { $spell }.
    }
event-handed_on = { $hero } ma nowego gracza.

bad-check = `{ $word }` nie jest testem; wpisz cechę i liczbę, na przykład `spostrzegawczość 12`, a potem, jeśli chcesz, `sukces/porażka`
foe-is-out = tego wroga nie ma już w walce
only-one-of-them = ta osoba jest tylko jedna; stworzenia sprowadzisz, zaczynając walkę
person-is-busy = ta osoba jest na żołdzie drużyny albo walczy
person-not-here = tej osoby nie ma tam, gdzie jest drużyna
fight-is-on = trwa tam walka; kliknij wroga, aby go zmienić
story-needs-foes = od tych wrogów zależy historia; zostaw jednego i niech ucieknie lub się podda przy spotkaniu
no-room-for-more = nie może ich być więcej niż { $limit }
no-entrance-here = wejście można dodać tylko do punktu orientacyjnego; kolejną komnatę dodaj obok istniejącej
not-in-one-party = postać i gracz muszą być w jednej drużynie
