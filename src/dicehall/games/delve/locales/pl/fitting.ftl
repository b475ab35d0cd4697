# The party's size, what lies behind a door, and what a button warns of.

big-party = Duża drużyna.
    .text = Zasada domowa: do pięciu bohaterów zamiast trzech.
too-many-namesakes = imię { $name } nosi więcej bohaterów, niż ich klasa ma wyglądów; zmień jedno
way-leads = Dokąd: { $rooms }
    .unexplored = gdzieś w nieznane
peril-dies = { $hero } ginie: { $chance }
peril-stranded = Ostatni ładunek: zamek może odciąć wam drogę do wyjścia
room-hint = Przy drzwiach: { $hint }
    .label = Wskazówka przy drzwiach
    .about = Co bohaterowie słyszą, czują lub widzą, zanim wejdą.
fitting = Na miarę drużyny
    .about = Podaj, dla kogo powstał loch. Mniejsza drużyna spotka wtedy mniej potworów, a większa lub bardziej doświadczona więcej.
    .heroes = Dla ilu bohaterów
    .experience = Ich doświadczenie
    .points = Nowi bohaterowie mają 0. Każdy dodatkowy wybór umiejętności, napój leczniczy i eliksir to 1, a amulet walki to 3.
    .charm = Mają już amulet walki
    .add = Dopasuj do każdej drużyny
fitting-made-for = Potwory są dobrane do takiej drużyny. Bohaterów: { $heroes }; doświadczenie: { $experience }.
fitting-by-hand = Jakiej części żyć potworów użyć, według liczby nowych bohaterów:
fitting-share = { $heroes }: { $percent }%
