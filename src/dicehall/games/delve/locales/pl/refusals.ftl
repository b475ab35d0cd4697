# Model-made translation.

bad-build = zestaw to klasa i jej umiejętności, na przykład `brute:endurance=2,fencing`, a nie `{ $word }`
unknown-class = nie ma klasy `{ $word }`
unknown-skill = nie ma umiejętności `{ $word }`
unknown-look = ta klasa nie ma wyglądu `{ $word }`
unknown-dungeon = nie ma wbudowanego lochu `{ $word }`
skill-of-another-class = `{ $word }` to umiejętność klasy { LABEL($owner, of: "class") }, więc klasa { LABEL($hero_class, of: "class") } nie może jej wybrać
skill-levels =
    { $limit ->
        [1] `{ $word }` ma tylko jeden poziom
       *[other] `{ $word }` ma poziomy od 1 do { $limit }
    }
wrong-picks = bohater wydaje na początek dokładnie { $limit } { $limit ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }, po jednym na poziom, a bohater klasy { LABEL($hero_class, of: "class") } wydaje { $picks }
cannot-start-with = z rzeczami zaczyna tylko weteran, i tylko z napojami, eliksirami i amuletami
party-size = drużyna liczy od 1 do { $limit } bohaterów
seats-and-heroes = każde z miejsc (jest ich { $seats }) potrzebuje bohatera, a każdy bohater jednego z tych miejsc
content-or-generate = podaj `content` albo `generate`, ale nie oba naraz
play-a-hero = zagraj osobiście co najmniej jednym bohaterem
only-leader-gives-up = poddać się może tylko przywódca drużyny

unknown-room = komnata `{ $word }` nie istnieje
bad-room-id = identyfikator komnaty ma od 1 do 80 znaków i nie zaczyna się od @, więc `{ $word }` się nie nadaje
unknown-find = `{ $word }` nie jest czymś, co można tu znaleźć
bad-find = znalezisko zapisz jako `potion`, `elixir`, `boon`, `{"{"}key: NAME{"}"}` albo `{"{"}charm: combat{"}"}`
bad-passage = przejście zapisz jako `[one, other]` albo `{"{"}between: [one, other], lock: NAME{"}"}`
passage-to-itself = to przejście łączy komnatę `{ $word }` z nią samą; podaj dwie różne komnaty
falls-to-itself = z komnaty `{ $word }` nie można spaść do niej samej; podaj inną albo pomiń `falls_to`
spot-taken = w tym miejscu jest już komnata `{ $word }`; przesuń jedną z nich
no-treasure = w żadnej komnacie nie ma skarbu; dodaj do którejś `treasure: {"{"}kind: hoard, name: Old silver{"}"}`
second-treasure = skarb jest już w `{ $word }`; zostaw jeden, a z drugiego zrób znalezisko
treasure-cut-off = nic nie prowadzi z `{ $entrance }` do skarbu w `{ $word }`; dodaj przejście
room-cut-off = nic nie prowadzi z `{ $entrance }` do `{ $word }`; dodaj przejście
no-way-out = bohaterowie mogą spaść do `{ $word }`, ale nic nie prowadzi stamtąd z powrotem do `{ $entrance }`; dodaj przejście
not-a-lock = zamek nosi nazwę swojego klucza, na przykład `iron`, a nie `{ $word }`; jeśli zamka nie ma, pomiń `lock`
treasure-needs-luck = niektóre drużyny nie zdobędą skarbu: potrzeba do tego tajnego przejścia, upadku, umiejętności, rzutu powyżej 6 albo klucza, który jest ukryty, wymaga rozmowy lub leży za własnym zamkiem
idle-key = żaden zamek nie nazywa się `{ $word }`, więc ten klucz niczego nie otwiera
keyless-lock = nigdzie nie ma klucza `{ $word }`, więc ten zamek otworzy tylko umiejętność
