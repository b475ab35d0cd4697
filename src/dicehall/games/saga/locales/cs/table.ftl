# Model-made translation.

save = Uložit
use = Použít
accept = Přijmout
name = Jméno
travel = Vyrazit
map = Mapa. Šipkami vytyčíte trasu a klávesou Enter vyrazíte.
skip = Kliknutím kamkoli přeskočíte dál
scene = Kde jste
entrance = vchod
call-making = Tvoří se postavy
call-apart = Hráči jsou rozděleni a každá družina má svá tajemství
call-course =
    Cíl { $place }: { $cells } { $cells ->
        [one] pole
        [few] pole
       *[other] polí
    }, asi { $span }
    .tired = Cestou se budete muset vyspat
call-fight =
    { $round ->
        [0] { $hero } má salvu zdarma: klikněte na nepřítele
       *[other] Na tahu je { $hero }: zaútočte kliknutím na nepřítele
    }
    .unreached = { $hero } na žádného nepřítele nedosáhne: použijte kouzlo či lektvar, nebo vyčkejte
call-waiting = Na tahu: { $heroes }
call-reward = Je třeba rozdělit zkušenosti
call-led = Družinu vede { $leader }
call-standoff = Mluvte, bojujte, nebo couvněte
call-indoors = Kliknutím na místnost do ní přejdete
call-people = Promluvte s někým, nebo kliknutím na mapu cestujte
call-door = Vejděte, nebo kliknutím na mapu cestujte
call-outdoors = Klikněte na mapu a uvidíte cestu
scene-where = Pole { $cell } · { $danger }
has-news = Je tu něco nového, na co se zeptat
trade-scales = Kupuje a prodává
trade-bed = Nabízí nocleh
trade-holy = Léčí
trade-anvil = Opravuje
trade-lesson = Učí
trade-clash = K najmutí
topic-tomorrow = Zítra to můžete zkusit znovu
topic-trap = { $hero } hází: { $trap }
lock-numbers =
    Zamčeno · síla { $strength } · odolnost { $resistance }{ $jammed ->
        [yes] { " " }· zaseknuto
       *[no] { "" }
    }
lock-key = Použít klíč
lock-pick_lock = { $hero } háčkuje
lock-force = { $hero } páčí
pick-up = Vezme { $hero }
no-room = V brašně není místo
search = Hledat
    .hint =
        { $hero }, k10 + { $bonus }{ $best ->
            [0] { "" }
           *[other] { " " }· zatím nejvíc { $best }
        }
search-thoroughly = Hledat důkladně
    .hint = { $hero }, jistý výsledek { $total } za 3 směny
camp = Spát
    .hint =
        6 hodin, { $safe ->
            [yes] v bezpečí
           *[no] s jistým rizikem
        }
lodge = Spát v posteli
    .hint = 6 bezpečných hodin pro všechny. Vrátí magy, ale ne životy
no-bed = Postel tu není k mání, tak se jděte vyspat za humna.
leads = Stopy
lead-here = Jste tady
quest-level =
    { $main ->
        [yes] hlavní úkol
       *[no] pro úroveň { $level }
    }
    .hard = pro úroveň { $level }, vyšší než vaše
quest-pay =
    každému { $experience } { $experience ->
        [one] zkušenost
        [few] zkušenosti
       *[other] zkušeností
    }
quest-offered = Nabídka
quest-open = Probíhá
quest-done = Splněno
pen-pin = Špendlík
    .hint = Klikněte sem a pak na pole, které chcete pojmenovat. Prázdný název špendlík vytáhne.
    .name = Název tohoto pole
pen-paint = Malovat mapu…
    .rub = Vymazat
open-sheet = Osobní deník: { $hero }
sleep-in = Spát nejpozději za { $span }
exhausted = Vyčerpání: hned spát
guard =
    útok { $attack } · obrana { $defence } · ještě { $rolls } { $rolls ->
        [one] hod
        [few] hody
       *[other] hodů
    }
has-fled = Na útěku
is-changing = Mění zbraň
is-away = { $hero } je jinde
wage = { $wage } denně
dismiss = Propustit
cure = Uzdravit
points =
    { $points } { $points ->
        [one] bod
        [few] body
       *[other] bodů
    } k rozdělení
fight-round =
    { $round ->
        [0] Salva zdarma
       *[other] { $round }. kolo
    }
fight-it-out = Dobojovat
    .hint = Útočit na nejslabšího, dokud není po boji nebo někdo v nebezpečí
fight-danger = Někdo je v nebezpečí, takže každý tah volíte sami.
fight-next = ještě bude jednat, nebo může hned
foe-numbers =
    útok { $attack }{ $attacks ->
        [1] { "" }
       *[other] { " " }×{ $attacks }
    } · obrana{ "\u00A0" }{ $defence }
foe-breath = dech { $attack }, na všechny
foe-aloft = ve vzduchu
foe-stunned = v mrákotách
foe-open = už nehází na obranu
blow-poison = tráví
blow-curse = proklíná
blow-break = rozbíjí věci
flee = Utéct
hold = Vyčkat
    .guard = Vyčkat · obrana +{ $guard }
change-weapon = Vyměnit: { $thing } · 2 kola
tab-talk = Rozhovor
tab-market = Obchod
tab-lessons = Učení
hire =
    Najmout za { $wage } { $wage ->
        [one] minci
        [few] mince
       *[other] mincí
    } denně
    .hint = životy { $life } · útok { $attack } · obrana { $defence } · rychlost { $mobility }, pěšky
heal = Léčit: { $patient } +{ $life }
recharge = Dobít: { $thing }
temple-rates =
    Léčení tu stojí { $fee } { $fee ->
        [one] minci
        [few] mince
       *[other] mincí
    } za { $dose } { $dose ->
        [one] život
        [few] životy
       *[other] životů
    }. Na jed a kletbu je třeba lektvar nebo kouzlo. Kouzelné věci se dobíjejí za minci na mag.
repair = Opravit: { $thing }
repair-rank =
    { $rank ->
        [1] Rozbité věci tu zaflikují, na polovinu toho, čím byly.
        [2] Rozbité věci tu vrátí do původního stavu.
       *[3] Rozbité a zaflikované věci odtud odcházejí lepší než nové.
    }
lesson-takes = trvá { $span }
no-lessons = Tady se už nic dalšího nenaučíte.
for-sale = Na prodej
to-sell = { $hero } může prodat (brašna { $weight } z { $limit })
to-spend =
    { $shared ->
        [yes] K útratě, i s mincemi druhů:
       *[no] K útratě:
    }
wear-it = Koupené hned použít
basket-buy = Koupit o kus víc: { $name }
basket-sell = Prodat o kus víc: { $name }
basket-fewer = O kus méně: { $name }
basket-pay = Plácnout si a zaplatit
basket-get = Plácnout si a dostat
basket-empty = Košík je prázdný
points-left =
    { $points } { $points ->
        [one] bod
        [few] body
       *[other] bodů
    } k rozdělení, do jedné vlastnosti nejvýše { $most }.{ $more ->
        [0] { "" }
       *[other] { " " }Další úrovně k rozdělení po této: { $more }.
    }
no-defences = S takovým nákladem se na obranu vůbec nehází. Něco zahoďte.
speed-sum =
    v sázích za kolo: číslo pohyblivosti { $mobility }{ $times ->
        [1] { "" }
       *[other] { " " }× { $times } v sedle
    }, na cestě o 2 víc. Družina ujde { $party }.
crafts = Dovednosti
spells = Kouzla
use-now = Použít hned
in-use = Používá
bag = Brašna: váha { $weight } z { $limit }
wear =
    { $kind ->
        [weapon] Do ruky
        [mount] Nasednout
       *[other] Na sebe
    }
mend = Spravit
topic-teleports = přenese celou družinu
improve = Vylepšit
    .thing = Vylepšit: { $thing }
bend = Vyrobit šperhák
more = Více: { $name }
put-in-bag = Do brašny
give-to = Dostane { $taker }
drop = Zahodit
extras = Jméno, mince a místo v družině
other-face = Druhá tvář
give-coins = Dát mince
    .to = Komu
journal = Zápisník
    .kept = Vede { $scribe }
    .export = Uložit zápisník
journal-party = Družina
journal-hero = { $name }, { $kind }, úroveň { $level }
journal-quests = Úkoly
journal-tokens = Úkolové předměty
journal-notes = Poznámky
journal-places = Místa
journal-chronicle = Kronika
journal-day = { $day }. den
note-write = Přidat poznámku
    .hint = Podezření, dluh, jméno k zapamatování…
note-strike = Škrtnout poznámku
retire = Ukončit tažení
    .hint = Tím ho nadobro uzavřete všem. Chcete-li skončit jen pro dnešek, prostě zavřete stránku: každý tah se ukládá.
    .yes = Ukončit
reward-total =
    { $total } { $total ->
        [one] zkušenost
        [few] zkušenosti
       *[other] zkušeností
    } k rozdělení
reward-proposed =
    Návrh, jak rozdělit { $total } { $total ->
        [one] zkušenost
        [few] zkušenosti
       *[other] zkušeností
    }
reward-main = Velký úkol je u konce. Země zůstává otevřená, dokud vás bude putování bavit.
reward-take = Vzít si je
split-propose = Navrhnout tyto podíly
split-uneven = Součet podílů musí být { $total }.
split-waiting = Čeká se na ostatní. Nepřijmou-li návrh všichni, dělí se rovným dílem.
ending-tally = { $day }. den · splněné úkoly: { $quests }
ending-other = Nové tažení
ending-look = Prohlédnout mapu
making = Kdo jste?
making-again = Cesta vede dál
    .hint =
        Vaše postava je mrtvá a její věci leží, kde padla. Další má do začátku { $experience } { $experience ->
            [one] zkušenost
            [few] zkušenosti
           *[other] zkušeností
        }.
making-ready = Hrát jako { $name }
    .hint = Hotová postava: { $kind }. Jedno kliknutí a jste na cestě.
making-roll = Ať rozhodnou kostky
    .hint = Hoďte k10 na rasu a pak na každou vlastnost.
making-choose = Nebo si rasu vyberte a naházejte její vlastnosti
making-name = Vaše postava ({ $race }) se jmenuje
making-profession = Vyberte povolání
making-none = Zatím žádné
    .hint = Později vás za poplatek vyučí učitel.
making-figures = Životy { $life } · útok { $attack } · obrana { $defence } · rychlost { $speed }
setup-land = Země
setup-written = Hotové tažení: záhada, houser a drak.
setup-generated = Nový svět
    .about = Pobřeží, města a úkoly, které ještě nikdo neviděl.
    .size = Velikost v polích
    .seed = Semínko světa (chcete-li překvapení, nechte prázdné)
setup-file = Vlastní tažení
    .about = Ze souboru.
    .choose = Soubor s tažením
setup-party = Družina
    .hint = Tři jsou tak akorát a na jiný počet se nepřátelé přepočítají. První postava vede.
setup-place = Postava { $number }
setup-build = Kdo to je
    .open = Rozhodnout později
player-me = Na této obrazovce
player-link = Přítel, přes odkaz
player-bot = Bot jako druh
player-nobody = Nikdo
setup-house = Domácí pravidla
house-draw = Kreslete si sami.
    .about = Krajina se jen popisuje a mapu maluje kartograf, i se všemi chybami.
in-words-around = Kolem vás
in-words-sites = Na vaší mapě, od nejbližšího
in-words-here = Jste tady.
in-words-site = { $name }: { $bearing }. Pole { $cell }, vzdálenost { $cells }.
in-words-door =
    { $locked ->
        [yes] Zamčené dveře { $bearing }: { $room }
       *[no] Dveře { $bearing }: { $room }
    }
    .unknown = zatím neznámo kam
