record = Zdobyte lochy
    .score =
        { $count ->
            [one] { $count } punkt
            [few] { $count } punkty
           *[other] { $count } punktów
        }
    .about = Każda zbadana komnata daje 5 punktów. Wygrana dodaje 100, a do tego 20 za każdego bohatera, który wyjdzie, i 5 za każde jego życie.
weekly = Loch tygodnia
    .about = Ten sam loch i ci sami trzej bohaterowie dla wszystkich. Tylko kości i decyzje są twoje.
peril-left-behind = Kończy wyprawę. Kto zostanie w środku, wróci późno i z pustymi rękami: { $heroes }
campaign = Droga do Żużlowej Głębi
    .cleared = Zdobyto: { $count } z { $all }
    .detour = Zbocz z drogi do lochu, którego nie ma na mapie
    .regroup = Wróć do obozu
campaign-place =
    .cleared = Zdobyto
    .open = Droga wolna
    .far = Jeszcze daleko
campaign-roster = Przy ognisku
    .hint = Wybierz, kto idzie (najwyżej { $limit }) i kto kim gra. Kto zostaje, zachowuje wszystko i czeka tutaj.
    .delves =
        { $count ->
            [one] { $count } wyprawa
            [few] { $count } wyprawy
           *[other] { $count } wypraw
        }
    .home = Zostaje w domu
    .straggling = Wciąż szuka drogi z lochu do domu. Wróci po następnej wyprawie.
    .volunteers = Ochotnicy z karczmy
    .pick = Umiejętność { $number }
    .unhired = Zostaje w karczmie
    .fallen = Polegli
campaign-end = Dolina śpi spokojnie
    .text = Młyn się kręci, owce wracają do domu, gorączka minęła, a studnie są pełne. Pod zamkiem trwają żniwa, a górnicy mają swoją zapłatę. Zaczęło się od zaginionego młynarza i tak właśnie opowiada on każdemu, kto wstąpi po chleb.
    .flawless = Wszyscy, którzy wyruszyli, są obok i go poprawiają.
    .fallen = Zawsze kończy na tych, którzy nie wrócili: { $names }.
    .facts = Wyprawy: { $delves } · Polegli bohaterowie: { $fallen }
campaign-idle = każdy gracz potrzebuje bohatera; jeszcze go nie ma: { $names }
campaign-crowded = miejsc w drużynie jest { $limit }; reszta niech zostanie w domu
campaign-no-road = wybierz miejsce, do którego droga już dotarła
