# Model-made translation.

guide-talk = Gobliny porwały młynarza, a troje twoich bohaterów musi go wydostać. Wszystko rozstrzyga tu jedna kość: wyrzuć podaną liczbę lub więcej. Na początek: może matka młynarza odstąpi wam napój leczniczy.
    .do = Niech Aldous z nią porozmawia.
guide-enter = Czwórka przeciw jej trójce, i napój jest wasz. Bohater z pochodnią prowadzi i to on wypatruje pułapek. Tutaj jest to Pliszka, bo ma najbystrzejsze oko.
    .do = Wejdź.
guide-explore = Mapa rośnie w miarę zwiedzania. Najedź na cokolwiek albo przytrzymaj palcem, a dowiesz się, co to jest. Gdy ryzyko jest znane, przy wyborze widać twoją szansę.
    .do = Idź na północ.
guide-heal = Pliszka za późno zauważyła pułapkę i straciła jedno życie. Większość bohaterów ma tylko trzy, a martwi nie wracają. Czary mędrca nigdy nie zawodzą, ale każdy ma ledwie kilka ładunków.
    .do = Niech Aldous uleczy Pliszkę.
guide-onward = Pliszka znalazła też amulet, który dodaje 1 do niektórych jej rzutów. Znaleziska podnoszą się same i widać je na kartach bohaterów.
    .do = Idź na zachód.
guide-fight = Dwa gobliny! Każdy ma siłę 4. Wyrzuć 4 lub więcej, a goblin straci życie. Wyrzuć mniej, a straci je twój bohater. Ty wybierasz, kto walczy, a Borin ma pięć żyć i +1.
    .do = Niech Borin zaatakuje.
guide-fight-again = Pech, ale od tego jest osiłek. Pliszka ma darmowy strzał przed każdym atakiem. Uciec wciąż można, ale po pierwszym ciosie na rozmowę jest za późno.
    .do = Zaatakuj Borinem jeszcze raz.
guide-blast = Jeden z głowy. Zniszczenie wygrywa rzut bez kości. Ładunki nie wracają, więc zwykle trzyma się je na coś gorszego, ale raz spróbuj.
    .do = Niech Aldous rzuci Zniszczenie.
guide-farewell = Mosiężny klucz otwiera klatkę młynarza. Aby wygrać, pokonaj Króla Okruchów, uwolnij młynarza i wyprowadź go na zewnątrz. Od tej chwili kości są prawdziwe. Żarówka daje podpowiedź.
