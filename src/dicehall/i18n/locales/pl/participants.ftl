# Model-made translation.

company = Przy stole
    .short = Stół
your-turn = Twoja kolej
playing-with = przy stole: { $names }
seat-free = Wolne miejsce
seat-bot = bot
seat-you = ty
seat-host = gospodarz
seat-away = brak połączenia
seat-stood-in = w zastępstwie gra bot
seat-waited = ma ruch
seat-menu = Więcej: { $name }
the-operator = Opiekun sali
watchers =
    { $count ->
        [one] Grę ogląda { $count } widz. Widzi
        [few] Grę ogląda { $count } widzów. Widzą
       *[many] Grę ogląda { $count } widzów. Widzą
    } tylko to, co jawne.
your-name = Twoje imię
    .save = Zapisz
chat = Czat
    .hint = Napisz coś albo /rzut 2k6+1
    .send = Wyślij
summons = Gdy moja kolej:
    .sound = dzwonek
    .notice = powiadomienie
stand-in = Niech zastąpi bot
stand-down = Zakończ zastępstwo
    .own = Wracam na miejsce
reissue = Wymień zgubiony link
    .confirm = Wszystkie linki i przeglądarki, które otwierają to miejsce ({ $name }), stracą dostęp, a stół się o tym dowie. Kontynuować?
export = Zapisz jako plik
    .ask = Poproś o zapis do pliku
restore = Przywróć stół z pliku
delete = Usuń stół
    .confirm = Usunąć ten stół dla wszystkich, z całą jego historią i kopiami zapasowymi? Tego nie da się cofnąć.
forget = Odejdź od stołu
    .confirm = Ta przeglądarka zapomni o stole. Twoje miejsce pozostanie zajęte, a link do niego nadal będzie działać. Kontynuować?
older-tables = Starsze stoły
invite-internet = Zaproś przez internet

remark-sat = { $name } siada do stołu.
remark-renamed = { $name } to od teraz { $other }.
remark-reissued = { $name } ma nowy link do swojego miejsca. Stary już nie działa.
remark-let_in = Za zgodą gospodarza { $other } siada tam, gdzie dotąd { $name }. Stary link do tego miejsca już nie działa.
remark-stood_in = { $name } ma zastępstwo: gra bot.
remark-came_back = { $name } odzyskuje miejsce od bota.
remark-took_back = { $name } cofa ruch.
remark-undid = { $name } cofa to, co się ostatnio wydarzyło.
remark-played_on = { $name } gra dalej, co oznacza odmowę.
remark-declined = { $name } się nie zgadza.
remark-exported = { $name } zapisuje grę do pliku, ze wszystkimi jej tajemnicami.
remark-rematch = { $name } zaprasza na rewanż.

undo = Cofnij
    .ask = Cofnij ruch
    .hint = Cofa twój ostatni ruch. Po rzucie kością, odkryciu czegoś tajnego lub cudzym ruchu muszą się zgodzić wszyscy.
undo-points = Cofnij do…
    .hint = Wybierz pierwszy ruch do cofnięcia. Zniknie też wszystko nad nim, a ci, którzy to widzieli, dowiedzą się o tym.
    .quiet = Ruch, o którym nie ma co opowiadać.
    .bots = { $count ->
        [one] Ruch bota. Od razu zagra ponownie.
        [few] { $count } ruchy botów. Od razu zagrają ponownie.
        [many] { $count } ruchów botów. Od razu zagrają ponownie.
       *[other] { $count } ruchu botów. Od razu zagrają ponownie.
    }
    .earlier = Wcześniejsze ruchy
rewound = Cofnięto ruch.
ask-takeback = { $name } prosi o cofnięcie swojego ostatniego ruchu i wszystkiego, co stało się potem.
ask-export = { $name } prosi o zapisanie gry do pliku. Kto ma plik, może poznać wszystkie jej tajemnice.
ask-waiting = Brakuje jeszcze odpowiedzi:
ask-granted = Wszyscy się zgadzają.
ask-knock = Ktoś o imieniu { $name } prosi o miejsce, które zajmuje { $owner }{ $present ->
        [yes] , choć jest ono teraz otwarte w innej przeglądarce
       *[no] {""}
    }. Wpuść tę osobę tylko wtedy, gdy się jej spodziewasz.
ask-return = Na twoim miejscu gra bot.
ask-sit = Przy tym stole jest wolne miejsce.
ask-rematch = Czeka rewanż.
    .go = Przejdź
agree = Zgoda
refuse = Nie
never-mind = Nieważne
let-in = Wpuść

link-invite = Zaproś znajomych
    .button = Zaproś
    .hint = Wyślij wszystkim ten sam link. Każdy wpisze imię i zajmie wolne miejsce.
link-watch = Link dla widzów
    .button = Link dla widzów
    .hint = Kto go otworzy, może oglądać grę. Nie zobaczy tajemnic ani czatu.
link-own = Link do twojego miejsca
    .button = Graj na innym urządzeniu
    .hint = Otwórz go na swoim drugim urządzeniu. Nikomu go nie dawaj: kto go ma, gra jako ty.
link-reissued = Nowy link: { $name }
    .hint = Otwiera to miejsce i jego tajemnice, więc niech dostanie go tylko { $name }. Widzisz go ten jeden raz.
link-qr = Link jako kod QR
link-copy = Kopiuj link
    .done = Skopiowano
reach-here = Na razie ten link działa tylko na tym komputerze.
reach-lan = Ten link działa w twojej sieci domowej. Dla znajomych spoza niej:
reach-ask = Osoba, która prowadzi salę, może ją otworzyć na internet.

sit = Zajmij miejsce
sit-as = Usiądź jako { $seat }{ $known ->
        [yes] {" "}(dotąd: { $was })
       *[no] {""}
    }
sit-all = Graj na wszystkich miejscach przy tym ekranie
sit-here = Graj przy tym ekranie także na tym miejscu
    .go = Przejdź na to miejsce
sit-full = Wszystkie miejsca są zajęte.
sit-return = Masz tu już miejsce, ale na innym urządzeniu lub pod innym adresem? Gospodarz może cię wpuścić z powrotem.
    .as = To ja, { $name }
sit-knocking = Czekamy na gospodarza, który musi mieć otwarty stół…
sit-watch = Tylko popatrzę

replay = Powtórka
    .first = Na początek
    .back = Krok wstecz
    .play = Odtwórz lub wstrzymaj
    .next = Krok dalej
    .last = Na koniec
    .step = Krok
    .eyes = Czyj widok
    .leave = Wróć do stołu
eyes-watch = Oczami widza
eyes-seat = Oczami gracza: { $name }
eyes-all = Wszystko odkryte

export-done = Zapisano { $file }. Plik zawiera wszystkie tajemnice gry.
export-choose = Wskaż jeden z tych stołów:
restore-done = Przywrócono jako stół { $id }, z wolnymi miejscami. Opiekun sali znajdzie go na stronie głównej.
restore-invitation = Aby zaprosić innych, dopisz to po adresie sali: { $path }

no-such-link = ten link niczego tu nie otwiera; mógł zostać wymieniony albo jego stół usunięto, więc poproś gospodarza o nowy
link-revoked = link do tego miejsca został wymieniony; odśwież stronę albo poproś gospodarza o nowy
too-many-links = stół może mieć najwyżej { $limit } { $limit ->
        [one] link
        [few] linki
       *[many] linków
    }
no-such-seat = przy tym stole nie ma takiego miejsca dla człowieka
seat-taken = ktoś właśnie zajął to miejsce
not-let-in = gospodarz cię nie wpuścił; aby odpowiedzieć, musi mieć otwarty stół
name-taken = ktoś przy tym stole ma już na imię { $name }
nothing-written = najpierw coś napisz
line-too-long = tekst może mieć najwyżej { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[many] znaków
    }
not-operator = może to zrobić tylko osoba, która prowadzi salę
not-host = może to zrobić tylko gospodarz stołu
last-person = w grze musi zostać co najmniej jeden człowiek
bot-standing-in = na tym miejscu gra bot; najpierw zakończ zastępstwo
nothing-to-take-back = nie masz ruchu, który można cofnąć
already-undone = ten ruch został już cofnięty
nothing-asked = to pytanie jest już nieaktualne
needs-consent = plik trwającej gry zawiera jej tajemnice, więc najpierw wszyscy muszą się zgodzić
still-secret = ten widok jest tajny do końca gry, a potem dostępny tylko dla jej uczestników
game-not-over = gra jeszcze się nie skończyła
too-many-tables = sala osiągnęła limit stołów ({ $limit }); usuń kilka albo poproś osobę, która ją prowadzi, o jego zwiększenie
hall-busy = w sali jest teraz zbyt tłoczno; spróbuj za chwilę
not-a-table-file = to nie jest plik stołu, jaki tworzy „Zapisz jako plik” lub `dicehall export`
table-file-damaged = plik stołu jest uszkodzony lub urwany, więc niczego nie przywrócono ({ $cause })
no-tables = w { $folder } nie ma zapisanych stołów
file-exists = plik { $file } już istnieje; wybierz inną nazwę opcją -o
file-not-written = nie można zapisać pliku { $file } ({ $cause })
table-file-unread = nie można odczytać pliku { $file } ({ $cause })
