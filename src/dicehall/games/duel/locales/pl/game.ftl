# Model-made translation.

game = Biblioteka na Samhelinie
    .tagline = Dwaj magowie rozstrzygają spór teoretyczny runami, kulami ognia i tym, co czai się między regałami.
    .facts = Pojedynek · znajomy lub bot · od 10 do 30 minut
    .setup = Wybierz przeciwnika i planszę

about = { $name }: { $about }
field = { $room } { $number }

side-0 = Scleroticus
    .about = Strona błękitna, z Odonem i Sikorką. O ile pamięta, zawsze miał rację.
side-1 = Rapthus
    .about = Strona karmazynowa, z Wesperą i Pędrakiem. Woli wygrać, niż mieć rację.
side-2 = Bestia

piece-mage-0 = Scleroticus
piece-mage-1 = Odo
piece-mage-2 = Sikorka
piece-mage-3 = Rapthus
piece-mage-4 = Wespera
piece-mage-5 = Pędrak
piece-monster = potwór
    .title = Potwór
    .about = Potwór o Życiu 6
    .traits = Znika, gdy tylko przegra walkę albo odniesie ranę.
piece-dragon = Smok
    .title = Smok
    .about = Smok o Życiu 9 (za darmo zionie ogniem)
    .traits = Może przejść dwa pola i jeszcze działać, ale drzwi liczą mu się za dwa. Jedna przegrana walka lub rana to jego koniec.
piece-demon = Demon
    .title = Demon
    .about = Demon o Życiu 7 (przenika ściany i ma dwa darmowe czary)
    .traits = Przenika ściany każdego rodzaju. Jedna przegrana walka lub rana to jego koniec.
piece-golem = Golem
    .title = Golem
    .about = Golem o Życiu 8 (powolny, ale trudny do zniszczenia)
    .traits = Może przejść jedno pole i jeszcze działać. Przegrana walka lub rana niszczy go tylko przy 5 lub 6 na kości.
piece-wraith = Upiór
    .title = Upiór
    .about = Szybki Upiór o Życiu 6
    .traits = Może przejść dwa pola i jeszcze działać. Jedna przegrana walka lub rana to jego koniec.
piece-beast = Bestia
    .title = Bestia
    .traits = Po turach obu stron rusza ku temu, kto najbliżej, walczy ze wszystkimi na swoim polu i rzuca czar. Połowę wymierzonych w nią czarów rozprasza. Kto odbierze jej ostatni punkt Życia, wygrywa.

family-action = działanie
family-target = cel
family-overlay = nakładka
a-rune = runa { FORM($rune, case: "gen") }
some-rune = jakaś runa
a-random-rune = losowa runa

rune-defence = Obrona
    .about = Znosi jedną szkodę tego rodzaju, jaki wskazuje runa celu.
rune-attack = Atak
    .about = Rani wroga tak, jak wskazuje runa celu.
rune-transfer = Transfer
    .about = Przeciąga coś od ofiary do rzucającego.
rune-summon = Przyzwanie
    .about = Wzywa coś do biblioteki.
rune-heal = Leczenie
    .about = Przywraca 1 pkt Życia.
rune-illusion = Iluzja
    .about = Stwarza pozór, który trwa do spotkania z wrogiem.
rune-hold = Zatrzymanie
    .about = Na turę utrzymuje coś bez zmian albo znosi Transfer.
rune-life = Życie
    .about = Jeden punkt Życia.
rune-fire = Ogień
    .about = Kula ognia, z zasięgiem 3.
rune-rune = Runa
    .about = Runy maga, z zasięgiem 2.
rune-mage = Mag
    .about = Inny mag, z zasięgiem 5. Kosztuje 1 pkt mocy.
rune-item = Przedmiot
    .about = Rzecz znaleziona w bibliotece, z zasięgiem 4.
rune-monster = Potwór
    .about = Potwór o Życiu 6.
rune-wall = Ściana
    .about = Bariera na całe pole. Kosztuje 1 pkt mocy.
rune-dragon = Smok
    .about = Służy za runę Potwora i przyzywa Smoka.
rune-demon = Demon
    .about = Służy za runę Potwora i przyzywa Demona.
rune-golem = Golem
    .about = Służy za runę Potwora i przyzywa Golema.
rune-wraith = Upiór
    .about = Służy za runę Potwora i przyzywa Upiora.
rune-suspend = Zawieszenie
    .about = Płacisz i rzucasz kością teraz, w tajemnicy. Czar uruchamiasz później za darmo, nawet w turze rywala.
rune-trap = Pułapka
    .about = Potajemnie zostawia czar na tym polu, dla pierwszego wroga, który tu wejdzie.
rune-interrupt = Zniszczenie
    .about = W turze rywala pozwala rzucić czar na własnym polu, zanim rozstrzygną się jego działania.
rune-reflect = Odbicie
    .about = Odsyła rzucającemu czar wymierzony w to pole. Pozostałe dwie runy nic nie robią.
rune-reach = Zasięg
    .about = Wydłuża czar o pole za każdy dopłacony punkt mocy.

spell =
    { $action ->
        [Obrona] { $action } przed { FORM($target, case: "ins") }
        [Atak] { $action } { FORM($target, case: "ins") }
       *[other] { $action } { FORM($target, case: "gen") }
    }
with-suspend = { $spell } z Zawieszeniem
with-trap = { $spell } z Pułapką
with-interrupt = { $spell } ze Zniszczeniem
with-reflect = { $spell } z Odbiciem
with-reach = { $spell } z Zasięgiem
veiled-suspend = zawieszony czar
veiled-trap = magiczna pułapka
someones-spell = { $spell } ({ $caster })
spell-forbidden = Te dwie runy się nie połączą: to zakazane połączenie.
misfit-trap = Ten czar nie ma ofiary, więc nie nadaje się na pułapkę.
misfit-interrupt = Zniszczenie ma zasięg 0, więc nie byłoby kogo przyciągnąć.
misfit-reach = Ten czar dotyczy tylko rzucającego, więc Zasięg nic nie daje.

effect-defence-fire = Osłona, która chroni jednego przyjaciela przed następną kulą ognia.
effect-defence-rune = Osłona, która chroni jednego przyjaciela przed następnym Atakiem Runą lub Zatrzymaniem Runy.
effect-defence-mage = Osłona, która chroni jednego przyjaciela przed następną przegraną z magiem lub wrogim czarem z runą Maga.
effect-defence-item = Osłona, która raz chroni jednego przyjaciela przed Kulą Mocy, Włócznią, Proszkiem lub wrogim czarem z runą Przedmiotu.
effect-defence-monster = Osłona, która chroni jednego przyjaciela przed następną przegraną z potworem lub Bestią.
effect-attack-fire = Kula ognia. Wszyscy na polu prócz rzucającego tracą 1 pkt Życia.
effect-attack-rune = Ofiara traci 1 pkt Życia i losową runę.
effect-attack-mage = Starcie z magiem na odległość, bez szkody w razie przegranej.
effect-attack-item = Używa z daleka niesionej Kuli Mocy, Proszku, Włóczni lub Miecza.
effect-transfer-life = Odbiera ofierze 1 pkt Życia i daje go rzucającemu.
effect-transfer-fire = Następna kula ognia ofiary spada na pole rzucającego, a jego samego oszczędza.
effect-transfer-rune = Zabiera ofierze losową runę.
effect-transfer-mage = Przyciąga innego maga, swojego lub wrogiego, na pole rzucającego.
effect-transfer-item = Zabiera ofierze wybrany przez ciebie przedmiot.
effect-transfer-monster = Przyciąga tu potwora i czyni go twoim, za 1 pkt mocy na turę. Bestię tylko przyciąga.
effect-transfer-wall = Przenosi sąsiednią Ścianę na to pole i czyni ją twoją.
effect-summon-life = Rzucający zyskuje 1 pkt Życia, najwyżej do jednego ponad wartość początkową.
effect-summon-fire = Kula ognia na polu rzucającego. Wszyscy prócz niego tracą tam 1 pkt Życia.
effect-summon-monster = { $monster } służy ci za 1 pkt mocy na turę.
effect-summon-wall = Gdy pole opustoszeje, nic przez nie nie przejdzie. Próba kosztuje 1 pkt Życia.
effect-heal-life = Przywraca 1 pkt Życia rzucającemu lub magowi w pobliżu.
effect-heal-mage = Przywraca 1 pkt Życia innemu magowi.
effect-illusion-fire = Płomień. Pierwszy wróg, który wejdzie, zatrzymuje się i traci działanie.
effect-illusion-monster = Niegroźny potwór, którego rywal bierze za prawdziwego. Kosztuje 1 pkt mocy na turę.
effect-illusion-wall = Fałszywa Ściana, którą rywal bierze za prawdziwą. Blokuje czary.
effect-hold-life = Przez turę żaden czar nie zmieni Życia tego pionu.
effect-hold-rune = Przez turę ofiara nie może czarować ani wymieniać run.
effect-hold-mage = Przez turę inny mag nie może się ruszyć ani zostać przeniesiony.
effect-hold-item = Przez turę przedmioty maga nie działają i nie mogą zmienić właściciela.
effect-hold-monster = Przez turę potwór lub Bestia nie ruszy się ani nie da się przenieść.
effect-reflect = Odsyła czar rzucającemu.
effect-counter = Znosi ten czar.
effect-parry = Znosi jedną taką szkodę.

lasting =
    { $place ->
        [field] { $spell } na polu { $field }
        [piece] { $spell } (cel: { $piece })
       *[none] { $spell }
    }
lasts-ward = Czar { FORM($caster, case: "gen") }. Znosi jedną szkodę.
lasts-parry = Czar { FORM($caster, case: "gen") }. Znosi jedną szkodę w tej turze.
lasts-hold = Czar { FORM($caster, case: "gen") }. Wygasa po turze.
lasts-lure = Następna kula ognia poleci na pole { FORM($caster, case: "gen") }.
lasts-monster = Utrzymuje go { $caster }, za 1 pkt mocy na turę.
lasts-wall = Podtrzymuje ją { $caster }.
lasts-blaze = Czeka na wroga.
lasts-suspended = { $caster } trzyma go w pogotowiu.
lasts-trap = Czeka na wroga.

find-talisman = Talizman
    .title = Talizman
    .about = Wrogi czar wymierzony w posiadacza zawodzi przy 5 lub 6 na kości.
find-wand = Różdżka
    .title = Różdżka
    .about = +1 do Magii.
find-elixir = Eliksir
    .title = Eliksir
    .about = Raz przywraca od 1 do 3 pkt Życia. Wypicie nie jest działaniem.
find-water_of_life = Woda życia
    .title = Woda życia
    .about = Raz przywraca całe Życie. Wypicie nie jest działaniem.
find-secret_passage = Tajne Przejście
    .title = Tajne Przejście
    .about = Stąd mag jednym krokiem dotrze na każde inne pole specjalne.
find-pitfall = Pułapka
    .title = Pułapka
    .about = Kto zakończy tu ruch, traci od 1 do 3 pkt Życia.
find-fire_armour = Zbroja Ognia
    .title = Zbroja Ognia
    .about = Temu, kto ją nosi, nie szkodzi żadna kula ognia.
find-curse = Klątwa
    .title = Klątwa
    .about = Strona badającego raz traci od 1 do 6 pkt mocy.
find-sword = Magiczny Miecz
    .title = Magiczny Miecz
    .about = +1 w każdym starciu.
find-orb = Kula Mocy
    .title = Kula Mocy
    .about = Raz rani wroga na tym samym polu, odbierając od 1 do 3 pkt Życia.
find-ring = Pierścień Mocy
    .title = Pierścień Mocy
    .about = Co turę może dać do 3 pkt mocy.
find-source = Źródło Mocy
    .title = Źródło Mocy
    .about = Mag, który zaczyna tu turę, pobiera 1 pkt mocy.
find-fountain = Fontanna Mocy
    .title = Fontanna Mocy
    .about = Mag, który zaczyna tu turę, pobiera od 1 do 3 pkt mocy.
find-spear = Cudowna Włócznia
    .title = Cudowna Włócznia
    .about = W walce wróg traci 1 pkt Życia, cokolwiek pokażą kości, a potwór po prostu przegrywa.
find-powder = Magiczny Proszek
    .title = Magiczny Proszek
    .about = Gdy cię atakują, oślep napastnika, odmów walki i go ograb. Tylko raz.
find-beast = legowisko Bestii
    .title = Legowisko Bestii
    .about = Na tym polu budzi się Bestia.
