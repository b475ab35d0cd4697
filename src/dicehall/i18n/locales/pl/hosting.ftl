# Model-made translation.

hosting = Zaproś przez internet
    .lead = Sala działa na twoim komputerze, więc znajomi z innych miast do niej nie trafią. Tunel to mały program, który użycza jej adresu w internecie, dopóki go nie wyłączysz.
hosting-copy = Kopiuj
    .done = Skopiowano
hosting-choose = Wybierz tunel
    .hint = To cudze usługi, darmowe do gry ze znajomymi. Wybrana usługa przesyła wasze gry i może mieć w nie wgląd.
hosting-run = Uruchom go
    .terminal = Otwórz nowe okno terminala. W systemie Windows naciśnij klawisz Windows, wpisz „PowerShell” i naciśnij Enter. Na Macu naciśnij ⌘ i spację, wpisz „Terminal” i naciśnij Enter.
    .paste = Wklej tam ten wiersz i naciśnij Enter:
    .command = Polecenie
    .copy = Zaznacz ten adres myszą i skopiuj go prawym przyciskiem. Nie naciskaj Ctrl+C, bo to może zatrzymać tunel.
    .keep = Nie zamykaj tego okna podczas gry.
hosting-tell = Wklej tutaj jego adres
    .label = Adres tunelu
    .example = https://…
    .use = Użyj tego adresu
    .hint = Grać mogą tu tylko osoby zaproszone przez ciebie lub twoich znajomych, chyba że salę uruchomiono z opcją --open.
hosting-on = Zaproszenia używają teraz tego adresu
    .check = Aby sprawdzić, czy działa, kliknij go albo zeskanuj kod telefonem. Wystarczy dowolna strona sali, nawet ta, która prosi o zaproszenie. Nowy adres może zacząć działać dopiero po minucie.
    .next = Potem wróć do stołu i naciśnij „Zaproś”: znajomym potrzebny jest tamten link, nie ten.
    .tables = Przejdź do swoich stołów
    .withdraw = Przestań używać tego adresu
    .qr = Adres jako kod QR
hosting-change = Ten adres jest tymczasowy
    .hint = Zniknie razem z tunelem, a następny będzie inny. Żadna gra ani miejsce nie przepadnie, ale znajomi będą potrzebować nowych linków. Do kampanii na wiele wieczorów wybierz Tailscale, którego adres się nie zmienia.
hosting-withdrawn = Adres nie jest już używany. Zamknij też okno tunelu: do tego czasu wciąż prowadzi on do tego komputera.

tunnel-cloudflare = Cloudflare
    .about = Bez konta. Za każdym razem nowy adres. Według zgłoszeń nie działa z Rosji.
    .trouble = Jeśli adres pokazuje tylko błąd 404, zmień nazwę pliku config.yaml lub config.yml w swoim folderze „.cloudflared” i zacznij od nowa.
    .get = Zainstaluj „cloudflared”, jeśli jeszcze go nie masz. W systemie Windows wybierz instalator .msi.
    .site = Pobierz z Cloudflare
    .look = Po kilku sekundach wypisze ramkę z adresem zakończonym na „.trycloudflare.com”.
tunnel-ssh = localhost.run
    .about = Bez konta i bez instalowania. Wolniejszy, a adres może się zmienić w trakcie gry.
    .get = Korzysta z programu „ssh”, który jest już na większości komputerów.
    .site = O localhost.run
    .look = Jeśli zapyta, czy kontynuować, wpisz „yes”. Wypisze adres zakończony na „.lhr.life”.
tunnel-tailscale = Tailscale
    .about = Najlepszy do kampanii: adres się nie zmienia. Wymaga darmowego konta.
    .trouble = Jeśli Linux odpowie „Access denied”, uruchom najpierw „sudo tailscale set --operator=$USER”. Na Macu zamiast „tailscale” wpisz /Applications/Tailscale.app/Contents/MacOS/Tailscale.
    .get = Zainstaluj Tailscale i zaloguj się. Twoi znajomi nie muszą.
    .site = Pobierz z Tailscale
    .look = Za pierwszym razem poda link do włączenia funkcji „Funnel”. Potem wypisze adres zakończony na „.ts.net”.

ask-the-operator = salę może otworzyć na internet tylko osoba, która ją prowadzi, więc poproś ją o to. Jeśli to ty, otwórz najpierw prywatny link, który Dicehall wypisał w oknie terminala
no-address = wklej adres wypisany przez tunel
own-address = ten adres działa tylko na tym komputerze; poszukaj drugiego, który wypisał tunel
address-has-path = ten adres ma na końcu „{ $path }”, więc może prowadzić do pomocy tunelu; we właściwym po nazwie nie ma już nic
address-not-saved = nie udało się zapisać adresu ({ $cause }), więc nic się nie zmieniło
bad-public-url = „{ $word }” nie nadaje się na adres sali; adres powinien wyglądać tak: https://games.example.org

unknown-host = sala nie odpowiada pod tym adresem; poproś osobę, która ją prowadzi, o nowy link albo o wpisanie tego adresu na stronie „Zaproś przez internet”
unknown-origin = to żądanie przyszło z obcej strony albo z adresu, którego sala nie zna; poproś osobę, która ją prowadzi, o nowy link
body-too-large = tyle naraz sala nie przyjmie; limit to { $size } { $unit }
upload-broken-off = przesyłanie zostało przerwane, zanim dotarła całość
too-many-requests = za dużo żądań naraz; odczekaj chwilę i spróbuj ponownie
too-many-messages = za dużo wiadomości naraz, więc ostatnia nie została przyjęta; odczekaj chwilę i wyślij ją ponownie
too-many-sockets = w przeglądarkach otwarto naraz za dużo stołów; zamknij kilka i spróbuj ponownie

bad-root-path = `{ $word }` nie może być ścieżką główną; wpisz na przykład /dicehall, używając liter łacińskich, cyfr i łączników
paths-differ = --public-url kończy się na { $path }, a --root-path to { $root }; ustaw je tak samo albo pomiń jedną z opcji
bad-limit = `{ $word }` nie jest limitem; wpisz NAZWA=LICZBA, z liczbą całkowitą od 1 do 999999999
unknown-limit = nie ma limitu `{ $word }`
hall-lan = Znajomi w tej sieci mogą otworzyć { $url }
hall-lan-others = Jeśli to nie działa, spróbuj { $urls }
hall-no-lan = Ten komputer nie jest w żadnej sieci, więc sala odpowiada tylko tutaj. Podłącz go i uruchom ją ponownie.
hall-public = Zaproszenia używają adresu { $url }
hall-public-change = Aby zmienić ten adres, otwórz { $url }
hall-internet = Aby zaprosić znajomych przez internet, otwórz { $url }
