# Model-made translation.

with-guess = { $problem }; czy chodziło o `{ $guess }`?
with-choices = { $problem }; do wyboru: { $choices }

move-not-legal = tego ruchu nie można teraz wykonać
stale-step = od kroku { $step } sytuacja na stole się zmieniła; spójrz jeszcze raz i wybierz
game-is-over = gra jest skończona
unknown-command = polecenie musi mieć `type` znany tej grze
no-such-face = k{ $sides } nie ma ścianki { $face }
no-roll-asked = nikt teraz nie prosi o rzut
not-saved = nie udało się zapisać gry, więc nic się nie zmieniło ({ $cause })

unknown-game = nie ma gry `{ $word }`
unknown-bot = ta gra nie ma bota `{ $word }`
no-bots = podaj co najmniej jednego bota
unknown-seat = miejsce to `human`, `bot:NAME` albo `gm`, a nie `{ $word }`
no-gm-seat = w tej grze nie ma miejsca dla mistrza gry
seat-count = liczba miejsc w tej grze wynosi od { $least } do { $most }
bad-seed = ziarno to liczba całkowita o najwyżej 18 cyfrach, a nie `{ $word }`
other-games-file = to plik do innej gry

no-such-table = w tej sali nie ma takiego stołu
no-such-page = w tej sali nie ma takiej strony
no-key = wyślij klucz miejsca jako `Authorization: Bearer KEY`
wrong-key = ten klucz nie otwiera tego stołu
not-your-table = ta przeglądarka nie ma miejsca przy tym stole; aby je zająć, otwórz link do swojego miejsca
only-watching = widz nie może tego zrobić

port-busy = nie można użyć portu { $port } ({ $cause }); wybierz inny albo pomiń --port
data-unusable = nie można zapisywać gier w { $folder } ({ $cause })
data-in-use = z folderu { $folder } korzysta już inny Dicehall; użyj tamtego albo daj temu własny folder opcją --data
data-too-new = te dane zapisał nowszy Dicehall, więc pozostają nietknięte; aby je otworzyć, zaktualizuj program

no-such-file = nie ma takiego pliku
unreadable-file = nie można go odczytać ({ $cause })
file-too-big = plik ma ponad { $megabytes } MB
unknown-encoding = litery w tym wierszu są uszkodzone albo w nieznanym kodowaniu; zapisz plik ponownie w UTF-8
unsure-encoding = to może być „{ $one }” albo „{ $other }”, bo plik nie jest w UTF-8; zapisz go ponownie w UTF-8 albo podaj, w jakim jest języku
not-a-text-file =
    { $kind ->
        [image] to jest obrazek, a nie plik tekstowy
        [pdf] to jest PDF, którego nie da się tu odczytać; użyj pliku, z którego powstał
       *[other] to nie jest plik tekstowy
    }
not-text = w tym wierszu jest znak, którego nie powinno być w pliku tekstowym; zapisz plik jako zwykły tekst
empty-file = plik jest pusty
not-a-document = to nie jest plik Dicehall, bo taki zaczyna się od wiersza `format:`
no-format = w pliku brakuje wiersza `format:`
unknown-format = format `{ $word }` jest nieznany
second-document = tu zaczyna się drugi dokument; usuń `---` nad nim
tab-indent = w tym wierszu jest tabulator; wcięcia rób spacjami
stray-colon = tu jest o jeden `:` za dużo; tekst z dwukropkiem ujmij w "cudzysłów" i sprawdź wcięcia
unclosed-bracket = nawias `[` lub `{"{"}` w tym wierszu nie jest poprawnie zamknięty; zamknij go, a tekst z dwukropkiem lub nawiasem ujmij w "cudzysłów"
bad-indent = ten wiersz nie jest wyrównany z poprzednimi; sprawdź jego wcięcie i cudzysłowy
bad-syntax = to nie jest poprawny YAML ani JSON ({ $cause })
unknown-alias = `*{ $word }` nie odsyła do niczego powyżej; tekst zaczynający się od * ujmij w "cudzysłów"
nested-too-deep = wartości są zagnieżdżone głębiej niż na { $limit } { $limit ->
        [one] poziom
        [few] poziomy
       *[many] poziomów
    }
aliases-too-big = po rozwinięciu każdego `*alias` plik ma ponad { $megabytes } MB
too-many-values = liczba wartości w pliku przekracza { $limit }

key-not-a-word = klucz musi być zwykłym słowem
repeated-key = `{ $word }` podano już w wierszu { $first }; zostaw jedno albo zmień nazwę drugiego
unknown-key = klucz `{ $word }` tu nie pasuje
stray-comma = `{ $word }` stoi tu samotnie; jeśli to dalszy ciąg tekstu sprzed przecinka, ujmij cały ten tekst w "cudzysłów"
missing-key = brakuje tu klucza `{ $field }`; dodaj go
unknown-word = `{ $field }` nie może mieć wartości `{ $word }`
not-a-whole-number = `{ $field }` musi być liczbą całkowitą, na przykład 4, a nie `{ $word }`
not-a-number = `{ $field }` musi być liczbą, a nie `{ $word }`
not-yes-or-no = `{ $field }` musi mieć wartość `true` albo `false`, a nie `{ $word }`
not-a-list = `{ $field }` musi być listą: każdą pozycję zacznij od `- `
not-a-map = `{ $field }` musi zawierać pary `key: value`, a nie `{ $word }`
not-a-word = `{ $field }` musi być pojedynczym słowem lub nazwą
not-words = `{ $field }` musi być tekstem albo zestawem par „język: tekst”
not-a-language = `{ $word }` nie jest kodem języka takim jak `en`; tekst z dwukropkiem ujmij w "cudzysłów"
not-a-pair = `{ $field }` musi mieć dwie wartości, zapisane jako `[first, second]`
too-small = `{ $field }` musi wynosić co najmniej { $limit }, a nie { $word }
too-large = `{ $field }` może wynosić najwyżej { $limit }, a nie { $word }
too-long = wartość `{ $field }` jest za długa; limit to { $limit }
too-short = wartość `{ $field }` nie może być pusta
malformed = to nie ma oczekiwanej postaci: { $cause }
