# Model-made translation.

tunnel-start = Otwórz na internet
    .heading = Niech sala uruchomi tunel
    .absent = Nie ma go na tym komputerze. Zainstaluj go i odśwież tę stronę.
    .no-ssh = Na tym komputerze brakuje potrzebnego programu „ssh” (OpenSSH).
    .running = W użyciu
    .approve = Włącz Funnel
    .stop = Zatrzymaj
    .by-hand = Uruchom tunel ręcznie lub użyj własnego adresu
tunnel-state =
    .off = Sala nie ma teraz uruchomionego tunelu.
    .starting = Uruchamianie: { $program }. To potrwa kilka sekund…
    .waiting = Tailscale wymaga jednorazowego włączenia funkcji „Funnel” na swojej stronie. Resztę sala zrobi sama.
    .on = Sala jest w internecie przez { $program }, dopóki jej nie zamkniesz.
    .retrying = { $cause } Sala próbuje dalej.
    .failed = { $cause }
tunnel-cause =
    .missing = Potrzebny jest program do tunelu, a nie znaleziono go na tym komputerze. Strona „Zaproś przez internet” podpowie, skąd go wziąć.
    .unreachable = Brak połączenia z usługą { $program }. Jeśli internet działa, twoja sieć może ją blokować: spróbuj innego tunelu.
    .limited = Usługa { $program } wydała na razie za dużo adresów. Odczekaj trochę albo spróbuj innego tunelu.
    .expired = Usługa { $program } odebrała adres, więc sala potrzebuje nowego.
    .signed-out = Tailscale jest wyłączony albo wylogowany. Otwórz go i zaloguj się.
    .denied = Tailscale nie pozwala twojemu użytkownikowi otworzyć tunelu. W Linuksie uruchom raz w terminalu „sudo tailscale set --operator=$USER” i spróbuj ponownie.
    .busy = Tailscale udostępnia już z tego komputera coś innego. Zamknij to albo uruchom „tailscale funnel reset”, co zakończy całe jego udostępnianie.
    .host-key = localhost.run przedstawia się inaczej niż poprzednio, więc ssh odmówił połączenia. Użyj innego tunelu.
    .other = Program { $program } się zatrzymał. Jego ostatni komunikat: „{ $said }”.
unknown-tunnel = nie ma takiego tunelu; do wyboru są `{ $options }`
tunnel-not-installed = nie znaleziono tego programu do tunelu na tym komputerze
address-of-service = { $word } to strona samej usługi tunelu, a nie twoja sala; poszukaj drugiego adresu, który wypisał tunel
several-addresses = jest tu kilka linków i sala nie wie, który należy do tunelu; wklej tylko ten jeden
