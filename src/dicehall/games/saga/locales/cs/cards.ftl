# What a game master does by clicking a thing, and what comes of it.

start-here = Začít zde: { $name }
card-about = Kdo tu je
card-people = Osoby
card-doors = Dveře a jejich zámky
card-rooms = Místnosti
card-door = Dveře: { $one } – { $other }
card-foes = Nepřátelé pro tříčlennou družinu: { $foes }.
foe-gone = Mimo boj
    .fled = na útěku
    .yielded = vzdává se
card-fate = Osud
    .dead = po smrti
    .removed = pryč

tool-open_here = Změnit toto místo
    .hint = Jeho popis, nepřátelé, zámky, nálezy, vaše tajná poznámka a všichni, kdo tu jsou.
tool-open_foe = Změnit nepřítele
    .hint = Životy a čísla, útěk nebo kapitulace. Nebo na nepřítele klikněte.
tool-open_people = Změnit osobu
    .hint = Boj, úprava, přesun nebo odebrání. Nebo na osobu klikněte.
tool-open_sites = Změnit místo nebo místnost
    .hint = Kdekoli v kraji. Nebo na ně klikněte na mapě.
tool-open_heroes = Upravit celý deník
    .hint = Všechna čísla, dovednosti, kouzla a věci v jednom formuláři.
tool-change_foe = Změnit čísla
    .hint = Jen tohoto. S 0 životy je po smrti.
tool-add_foe = Ještě jeden
    .hint = Do boje se přidá další takový.
tool-let_flee = Uteče
    .hint = Nic po něm nezůstane a nevrátí se.
tool-offer_surrender = Vzdává se
    .hint = Hráči to přijmou, nebo bojují dál.
tool-all_flee = Všichni utečou
    .hint = Nic po nich nezůstane a počítají se za poražené.
tool-all_surrender = Všichni se vzdávají
    .hint = { tool-offer_surrender.hint }
tool-end_fight = { tool-call_off_fight }
    .hint = { tool-call_off_fight.hint }
tool-fight_person = Bojovat s touto osobou
    .hint = Pod vlastním jménem. Kdo padne, zůstane mrtvý.
tool-edit_person = Slova, zboží a tajná poznámka
    .hint = Na co nesáhnete, zůstane beze změny.
tool-move_person = Přesunout
    .hint = K družině, nebo na kterékoli místo či do místnosti.
tool-remove_person = Odebrat
    .hint = Osoba zmizí, dokud ji nevrátíte.
tool-restore_person = Vrátit
    .hint = Živou a tam, kde byla.
tool-edit_place = Popis a tajná poznámka
    .hint = { tool-edit_person.hint }
tool-edit_room = { tool-edit_place }
    .hint = { tool-edit_person.hint }
tool-post_foes = Nepřátelé
    .hint = Kdo tu čeká na tříčlennou družinu. Jiné družiny jich potkají víc nebo míň.
tool-hide_find = Ukrýt nález
    .hint = Věc, mince nebo obojí, co se dá najít hledáním.
tool-remove_find = Odebrat nález
    .hint = Takový, který ještě nikdo nenašel.
tool-add_room = Přidat vedlejší místnost
    .hint = S dveřmi mezi nimi.
tool-add_entrance = Přidat místnosti
    .hint = První je vchod. Otevřete ji a přidejte další.
tool-add_door = Přidat dveře
    .hint = Do místnosti za zdí.
tool-edit_door = Zamknout nebo skrýt
    .hint = Kdo dveře viděl, ví o nich dál.
tool-edit_chest = Zamčená truhla
    .hint = V místnosti je vždy nejvýš jedna.
tool-remove_chest = Odebrat truhlu
    .hint = I se vším, co v ní je.
tool-edit_sheet = { tool-open_heroes }
    .hint = { tool-edit_person.hint }
tool-hand_over = Předat postavu jinému hráči
    .hint = Natrvalo. Komu žádná nezbude, vytvoří si novou.

field-attacks = Útoků za kolo
field-note = Tajná poznámka, jen pro vás
field-on_sale = Na prodej
field-fights_like = S čísly bytosti
field-foes = Počet od každého druhu
field-on_meeting = Co si hráči přečtou při setkání
field-coins = Mince
field-search_number = Hledání musí dosáhnout
field-find = Nález
field-side = Na které straně
field-beyond = Kam vedou
field-is_locked = Zamčené
field-secret_door = Číslo k nalezení (0: jsou vidět)
field-numbers = Čísla
field-crafts = Dovednosti (stupeň 0 až 3)
field-spells = Kouzla
field-things = Věci
field-new_owner = Komu
field-attribute = Vlastnost
field-to_reach = Cílové číslo
field-asked = Hráči si hodí stiskem tlačítka
site-kind-place = Místo s místnostmi

asked-roll_check = Pán jeskyně žádá hod na past.
asked-answer_surrender = Nepřítel se chce vzdát.
move-roll_check = Hodit ({ $hero }): { $attribute } { $number }
move-answer_surrender = { $accepted ->
        [yes] Přijmout kapitulaci
       *[no] Bojovat dál
    }
event-foes_fared = Boj se obrací
    .changed = Pán jeskyně mění nepřítele: { $foes }.
    .fled = Útěk z boje: { $foes }.
    .pleads = Prosba o milost: { $foes }.
    .yielded = Kapitulace je přijata: { $foes }.
    .refused = Kapitulace je odmítnuta: { $foes }.
event-foe_fell = { $foe } padá.
event-person_went = { $here ->
        [yes] { $name } přichází.
       *[no] { $name } odchází.
    }
event-check_called = Hod na past ({ $attribute } { $number }): { $heroes }.
event-spell_written = { $known ->
        [yes] { $hero } teď umí kouzlo: { $spell }.
       *[no] { $hero } už neumí kouzlo: { $spell }.
    }
event-handed_on = { $hero } má nového hráče.

bad-check = `{ $word }` není past; napište vlastnost a číslo, třeba `postřeh 12`, a za ně případně `úspěch/neúspěch`
foe-is-out = ten nepřítel už v boji není
only-one-of-them = ta osoba je jen jedna; bytosti přivedete zahájením boje
person-is-busy = ta osoba je v žoldu družiny nebo v boji
person-not-here = ta osoba není tam, kde je družina
fight-is-on = právě se tam bojuje; nepřítele změníte kliknutím na něj
story-needs-foes = na těchto nepřátelích závisí příběh; jednoho nechte a při setkání ať uteče nebo se vzdá
no-room-for-more = víc než { $limit } jich být nemůže
no-entrance-here = vchod lze přidat jen pamětihodnosti; další místnost přidejte vedle některé stávající
not-in-one-party = postava a hráč musí být v jedné družině
