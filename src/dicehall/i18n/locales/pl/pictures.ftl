no-such-picture = tego obrazka tu nie ma; wybierz jego plik ponownie
not-a-picture =
    { $kind ->
        [heic] to zdjęcie HEIC, jakie robią telefony; wyślij je jako JPEG albo zrób zrzut ekranu
        [pdf] to PDF, a nie obrazek; zapisz stronę jako PNG lub JPEG albo zrób zrzut ekranu
        [svg] to rysunek SVG; wyeksportuj go jako PNG
        [layers] to dokument Photoshopa; wyeksportuj go jako PNG lub JPEG
        [video] to film; zrób z niego zrzut ekranu
       *[other] to nie jest obrazek; wybierz PNG, JPEG lub WebP
    }
picture-other-format = ten obrazek jest w formacie { $name }; zapisz go jako PNG, JPEG lub WebP
picture-damaged = ten obrazek jest uszkodzony lub niepełny; zapisz go lub pobierz ponownie
picture-too-many-pixels = ten obrazek ma ponad { $limit } Mpx; zmniejsz go
picture-has-no-use = żadna z tutejszych gier nie umie zacząć pliku od obrazka
pictures-full-here = jeden stół lub plik mieści najwyżej { $megabytes } MB obrazków
pictures-full-for-you = twoje obrazki zajęłyby ponad { $megabytes } MB; usuń stół lub plik, który jakieś ma
pictures-full = nie ma tu już miejsca na obrazki; powiedz o tym opiekunowi sali
pictures-missing = Obrazki, które plik wymienia, ale których nie zawiera: { $count }. Wgraj cały plik zip albo wybierz je ponownie.
bundle-damaged = ten plik zip jest uszkodzony lub ma hasło; pobierz go ponownie
bundle-several-files = w tym pliku zip jest kilka plików Dicehall; wgraj je po kolei
