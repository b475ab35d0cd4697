# Model-made translation.

hall-name = Dicehall
hall-tagline = Przysuń krzesło. Kości jeszcze ciepłe.
page-title = { $page } · Dicehall
back-to-hall = Wróć do sali
rulebook = Zasady
close = Zamknij

games-heading = Gry
play-now = Zagraj
continue = Graj dalej
look-back = Powspominaj
tables-heading = Twoje stoły
finished-heading = Zakończone gry
last-played = Ostatnio grano { $ago }
just-now = przed chwilą
table-unreadable = Nie można otworzyć tego stołu

setup-begin = Zaczynamy
setup-problems = Tak się jeszcze nie da:
setup-unreachable = Brak połączenia z salą. Czy nadal działa?
setup-seed = Ziarno kości
    .hint = Zostaw puste, a zdecyduje prawdziwy los. Z ziarnem rzuty dokładnie się powtarzają, o czym dowie się każdy przy stole.
file-problem = wiersz { $line } twojego pliku: { $problem }

log-heading = Dotychczasowe dzieje
log-earlier = Wcześniejsze dzieje
offline = Brak połączenia z salą. Gra jest zapisana; trwa kolejna próba…
seeded = Kości z ziarnem
    .title = Gospodarz wybrał ziarno, więc rzuty dokładnie się powtarzają.
watching = Oglądasz grę
zoom-in = Przybliż
zoom-out = Oddal
zoom-fit = Pokaż całą mapę
die-shows = Kość z wynikiem { $face }
throw-sum = { $face } { $sign } { $bonus } = { $total }
throw-need = trzeba { $need }
throw-at-most = trzeba { $need } lub mniej
throw-against = kontra
seat-name = Gracz { $number }
curtain = Ekran przejmuje { $name }
    .hint = Wszystko, co tajne, jest ukryte. Drugi gracz niech teraz odwróci wzrok.
    .watch = Teraz patrzą obie strony
    .lift = To ja, { $name }

rule-link = zasada
rule-heading = Z zasad gry
rule-legend = „Oryginał” to słowo autora gry. „Ustalenie” to nasza decyzja tam, gdzie autor milczy.
read-rule = Przeczytaj zasadę { $clause }
open-rulebook = Otwórz pełne zasady
rulebook-contents = Spis treści
mark-stated = Oryginał
    .title = Tak mówią oryginalne zasady.
mark-ruling = Ustalenie
    .title = Nasza decyzja tam, gdzie oryginał milczy lub jest niejasny.

hall-open = Dicehall działa pod adresem { $url }
hall-data = Gry są zapisywane w { $folder }
hall-own-link = Jeśli nie widzisz swoich stołów, otwórz ten link i nikomu go nie dawaj: { $url }
hall-stop = Naciśnij Ctrl+C, aby zamknąć salę.
check-line = { $file }:{ $line }: { $problem }
check-file = { $file }: { $problem }
check-warning = ostrzeżenie: { $problem }
check-passed = { $file }: „{ $title }” – można grać.
check-failed = { $count } { $count ->
        [one] błąd
        [few] błędy
       *[many] błędów
    } do poprawienia.

command-group =
    { $name ->
        [odds] Oblicz dokładne szanse: { $commands }.
       *[other] Do wyboru: { $commands }.
    }

settings = Ustawienia
settings-language = Język
settings-theme = Kolory
    .auto = Automatyczne
    .light = Jasne
    .dark = Ciemne
settings-pace = Animacje
    .normal = Zwykłe
    .fast = Szybkie
    .off = Brak
settings-odds = Szanse przy każdym wyborze
    .on = Pokaż
    .off = Ukryj
in-words = Plansza słowami
    .nothing = Na razie nic na niej nie ma.
