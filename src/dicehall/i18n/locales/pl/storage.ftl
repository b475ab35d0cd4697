## Saved tables that cannot be read

table-damaged = zapis tego stołu jest uszkodzony: { $part ->
    [content] nie można odczytać, z czym go założono
    [company] nie można odczytać zapisu miejsc i czatu
    [move] nie można odczytać ruchu { $move }
   *[earlier] nie można odczytać jednego z wcześniejszych ruchów
}
table-not-upgraded = ten stół pochodzi ze starszej wersji Dicehall i nie został przekonwertowany; pozostał nietknięty, a sala spróbuje ponownie przy każdym uruchomieniu
data-unreadable = nie można odczytać bazy danych sali ({ $cause }); opiekun sali może przywrócić stoły z folderu `backups` do nowego folderu danych
damage = Ten stół wymaga naprawy
    .none = Z zapisem tego stołu wszystko w porządku
    .ask-host = Gospodarz stołu lub opiekun sali może go naprawić, otwierając go.
    .hopeless = Nie ma żadnej czytelnej pozycji ani dobrej kopii zapasowej. Jeśli zapisała go nowsza wersja Dicehall, otworzy się po aktualizacji.
    .kept = Wszyscy zachowają swoje miejsca i linki. Kopia uszkodzonego zapisu trafi do kopii zapasowych.
repair-position = Ostatnia dobra pozycja
    .hint = Powtórka i cofanie pominą wcześniejsze ruchy, których nie można odczytać.
    .button = Napraw i graj dalej
repair-backup = Kopia zapasowa z sesji { $evening }
    .button = Wróć do tej kopii
repair-keeps = Gra potoczy się dalej od miejsca, w którym ją przerwano.
repair-loses = Gra potoczy się dalej od ruchu { $move }. Utracone ruchy: { $lost }.
remark-repaired = Uszkodzony zapis stołu został naprawiony ({ $name }).
nothing-to-repair = ten stół został już naprawiony albo nie da się go naprawić w ten sposób
export-last-good = Dodaj --last-good, aby zapisać go w stanie po ruchu { $move }.
export-salvaged = Plik zawiera grę w stanie po ruchu { $move }.
export-backup = Jego ostatnia dobra kopia zapasowa to { $file }

## Backups

backup-not-verified = odczytana kopia zapasowa różni się od zapisanej, więc sesja nie została zakończona; dysk może być uszkodzony
backups-not-deleted = stół usunięto, ale nie udało się usunąć jego kopii zapasowych ({ $cause })
emptied = Brakuje zapisanych gier tej sali
    .operator = Baza danych była pusta albo zniknęła, więc założono nową. Zamknij salę i przywróć swoją kopię folderu danych albo przywróć każdy stół z jego najnowszego pliku w { $folder }
    .visitor = Baza danych była pusta albo zniknęła. Opiekun sali być może przywróci twoje stoły z kopii zapasowych.
    .dismiss = Ukryj ten komunikat

## The game master’s notes

notes-changed-elsewhere = notatki zmieniono w innym oknie; skopiuj wpisany tekst i odśwież stronę
notes-merged = Zapisano. Notatki zmieniły się w innym oknie, więc zachowano oba teksty: wpisany tutaj jest na końcu.
notes-unsaved = Nie zapisano.
