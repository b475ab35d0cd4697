# Model-made translation.

event-opened = { $text }
    .heading = { $title }
event-race_rolled = Kość wybiera rasę: { $race }.
event-attribute_rolled = { $hero } rzuca na { FORM($attribute, case: "acc") }: { $total }.
event-joined = { $hero }, { $race }{ $has_profession ->
        [yes] {" "}{ $profession }
       *[no] {""}
    }, rusza w drogę.
event-renamed = { $was } nosi teraz imię { $hero }.
event-appointed = { $hero } to od teraz { $role }.
event-parted = Drużyna się dzieli. Własną drogą: { $heroes }.
event-met = Znów razem: { $heroes }. Mapy zostają połączone.
event-died = { $fallen } { $cause ->
        [exhaustion] umiera z wyczerpania
        [poison] umiera od trucizny
       *[other] ginie
    }.
event-wiped = Nie został nikt. Tam, gdzie drużyna ostatnio bezpiecznie nocowała, jej dziennik podejmują inni.
event-ended =
    { $reason ->
        [quest_done] Wielkie zadanie wykonane, a krainie wyszło to na dobre.
        [all_dead] Padła ostatnia postać z drużyny. Ich rzeczy leżą tam, gdzie je zostawili.
        [out_of_days] Skończyły się dni przeznaczone na tę kampanię.
       *[retired] Drużyna zamknęła dziennik i wróciła do domu.
    }

event-dawned = Wstaje dzień { $day }.
event-travelled = Drużyna pokonuje { $cells ->
        [one] jedno pole
        [few] { $cells } pola
       *[many] { $cells } pól
    } w { $rounds }.
event-described = Oto, co widać z pola { $cell }. { $near }
seen-at = { $what }: { $where }.
event-sighted = Coś wyłania się w oddali: { $name }.
event-neared = Przed drużyną { $name }.
event-revealed = Nowe miejsce na mapie drużyny: { $name }.
event-arrived =
    { $has_text ->
        [yes] { $text }
       *[no] Drużyna jest na miejscu: { $name }.
    }
event-no_way = Drużyna nie znajduje tam żadnej drogi.
event-wearied = { $hero } ziewa i musi się przespać w ciągu 8 godzin.
event-waited = Mija godzina.
event-slept =
    { $has_fee ->
        [yes] Drużyna płaci { $fee } { $fee ->
            [one] monetę
            [few] monety
           *[many] monet
        } za łóżka i śpi
       *[no] Drużyna śpi spokojnie
    } przez { $rounds }.
event-woken = Coś budzi drużynę, choć ta śpi dopiero { $rounds }. Taki sen się nie liczy.
event-hurt = { $hero } traci { $amount } pkt życia{ $cause ->
        [exhaustion] {" "}z wyczerpania i musi się przespać
        [poison] {" "}od trucizny i słabnie
       *[other] {""}
    }.
event-sickened = { $hero } traci { $amount } pkt życia od trucizny.
event-wage_paid = { $name } pobiera { $wage } { $wage ->
        [one] monetę
        [few] monety
       *[many] monet
    } żołdu.
event-hireling_left = { $name } { $unpaid ->
        [yes] nie dostaje zapłaty i odchodzi
       *[no] wraca do domu
    }.

event-asked = { $hero }{ $has_speaker ->
        [yes] {" "}→ { $speaker }
       *[no] {""}
    }: { $label }
event-answered = { $text }
event-happened = { $text }
event-quest_offered = { $text }
    .heading = Propozycja: { $title }
event-quest_taken =
    { $forced ->
        [yes] { $text }
       *[no] Drużyna się tego podejmuje.
    }
    .heading = Zadanie: { $title }
event-lead_found = { $title }: { $text }
event-quest_done = { $ending }
    .heading = Wykonane: { $title }
event-split_proposed = { $hero } proponuje podział: { $shares }.
share = { $hero } – { $share }
event-split_declined = { $hero } woli dzielić po równo.
event-gained = { $hero } zdobywa { $experience } PD{ $source ->
        [month] {" "}za miesiąc w drodze
       *[other] {""}
    }.
event-levelled = { $hero } osiąga poziom { $level } i ma do wydania { $points } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }.
event-raised = { $hero } się rozwija: { $gains }.
event-traded = { $hero } i { $person } dobijają targu.{ $has_bought ->
        [yes] {" "}Kupiono: { $bought }.
       *[no] {""}
    }{ $has_sold ->
        [yes] {" "}Sprzedano: { $sold }.
       *[no] {""}
    }
    .cost =
        { $gain ->
            [yes] Otrzymane monety
           *[no] Wydane monety
        }: { $cost }.
event-hired = { $name } dołącza do drużyny za { $wage } { $wage ->
        [one] monetę
        [few] monety
       *[many] monet
    } dziennie.
event-learned = { $hero } { $lesson ->
        [craft] to od teraz { $rank ->
            [1] nowicjusz
            [2] mistrz
           *[3] arcymistrz
        } w rzemiośle: { $name }
        [profession] zdobywa profesję: { $name }
       *[spell] poznaje czar: { $name }
    }.
event-paid = { $count ->
        [0] Drużyna płaci
        [1] { $payers } płaci
       *[other] { $payers } płacą
    } { $coins ->
        [one] monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    }.
event-earned = Drużyna dzieli między siebie { $coins ->
        [one] jedną monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    }.

event-got =
    { $has_hero ->
        [yes] { $hero } dostaje
       *[no] Drużyna dostaje
    }: { $name }{ $broken ->
        [yes] {" "}(do naprawy)
       *[no] {""}
    }.
event-left_lying = Nikt nie ma na to miejsca, więc zostaje na ziemi: { $name }.
event-handed_over = Drużyna oddaje: { $name }.
event-gave = { $hero } daje, { $taker } bierze: { $has_name ->
        [yes] { $name }
       *[no] { $count } { $count ->
            [one] moneta
            [few] monety
           *[many] monet
        }
    }.
event-dropped = { $hero } wyrzuca: { $name }.
event-equipped = { $hero } { $worn ->
        [yes] bierze do użytku
       *[no] chowa
    }: { $name }.
event-broke = { $hero } ma pecha, coś się psuje: { $name }.
event-repaired = { $hero } odbiera z naprawy: { $name }. { $grade ->
        [patched] Jakoś się trzyma
        [fine] Lepiej niż przed uszkodzeniem
       *[sound] Ani śladu uszkodzenia
    }.
event-recharged = { $name } ({ $hero }) znów ma { $charge } { $charge ->
        [one] mag
        [few] magi
       *[many] magów
    }.
event-made = { $hero } wytwarza: { $name }.

event-entered = { $text }
event-returned = Drużyna wraca: { $name }.
event-came_out = Drużyna wychodzi na zewnątrz. Za nią { $name }.
event-searched = { $hero } szuka, z wynikiem { $total }.
event-found_nothing = Nic się nie znajduje.
event-searched_thoroughly = { $hero } zagląda w każdy kąt, z wynikiem { $total }.
event-teleported = Świat migocze i drużyna jest { $has_site ->
        [yes] gdzie indziej: { $site }
       *[no] gdzieś indziej
    }.
event-found_door = Są tu ukryte drzwi.
event-lock_tried = { $hero } { $passed ->
        [yes] { $forced ->
            [yes] wyważa zamek
           *[no] otwiera zamek wytrychem
        }
       *[no] { $forced ->
            [yes] nie może wyważyć zamka
           *[no] na próżno dłubie w zamku
        }
    }.
event-unlocked =
    { $has_key ->
        [yes] Otwarte. Pasuje: { $key }.
       *[no] Otwarte.
    }
event-jammed = Zamek się zacina. Teraz pomoże już tylko wytrych.
event-trap_tried =
    { $has_name ->
        [yes] { $name } –{" "}
       *[no] {""}
    }{ $hero }: { $trap }
trap-result = { $result } ({ $trap }).
    .rescue =
        { $passed ->
            [yes] ratunek w porę
           *[no] chwyt puszcza
        }
    .plain =
        { $passed ->
            [yes] sukces
           *[no] porażka
        }
event-hanging = { $hero } wisi nad przepaścią, a { $rescuer } rzuca się na ratunek.

event-confronted = { $text }
event-attacked = Walka: { $foes }.
event-initiative_rolled = { $hero } rzuca na inicjatywę.
event-sides_set =
    { $party_first ->
        [yes] Drużyna uderza pierwsza{ $volley ->
            [yes] , z darmową salwą
           *[no] {""}
        }.
       *[no] Wróg uderza pierwszy.
    }
event-round_began = Runda { $round }.
event-took_wing = { $name } wzbija się w powietrze. Teraz skutkują tylko pociski i czary.
event-struck = { $by } ({ $has_weapon ->
        [yes] { $weapon }
       *[no] gołe ręce
    }) { $wound ->
        [0] atakuje, ale { $at } wychodzi bez szwanku
       *[other] { $stuns ->
            [yes] trafia i { $at } zatacza się w oszołomieniu
           *[no] trafia i { $at } traci { $wound } pkt życia
        }
    }.
event-dazed = { $dazed } traci turę.
event-held = { $hero } czeka.
event-flee_tried = { $hero } { $passed ->
        [yes] ucieka
       *[no] nie może uciec
    }.
event-endangered = { $hero } jest w niebezpieczeństwie. Pora znów wybrać.
event-won = Walka wygrana. { $text }
event-retreated = Drużynie udaje się ujść.
event-poisoned = { $hero } ma we krwi truciznę.
event-cursed = { $hero } czuje klątwę, która wysysa { FORM($attribute, case: "acc") }.
event-used = { $hero } { $has_source ->
        [yes] używa przedmiotu: { $source }
       *[no] rzuca czar { $spell }
    }.
event-healed = { $patient } odzyskuje { $amount } pkt życia.
event-cured = { $hero } pozbywa się { $curse ->
        [yes] klątwy
       *[no] trucizny
    }.
event-refreshed = { $hero } odzyskuje { $amount } { $amount ->
        [one] mag
        [few] magi
       *[many] magów
    }.

event-secretly_tried = W tajemnicy, { $hero }: { $trap }
event-lock_set = { $name }: zamek o sile { $strength } i odporności { $resistance }.
event-coins_changed = { $hero } { $gained ->
        [yes] zyskuje
       *[no] traci
    } { $coins ->
        [one] monetę
        [few] { $coins } monety
       *[many] { $coins } monet
    }.
event-corrected = Mistrz gry poprawia kartę postaci ({ $hero }). { $number }: { $value }.
event-moved = Drużyna trafia na pole { $cell }.
event-time_passed = Mija czas: { $rounds }.
event-charted = Okolica pola { $cell } { $hidden ->
        [yes] znika z mapy drużyny
       *[no] pojawia się na mapie drużyny
    }.
event-shop_opened = { $name } ma coś na sprzedaż.
event-written = Dopisano do kampanii, tylko dla oczu mistrza gry: { $name }
event-reshaped = Teren na polu { $cell } niepostrzeżenie się zmienia.
event-seat_opened = Jest miejsce dla nowej postaci na poziomie { $level }.
event-rostered =
    { $has_heroes ->
        [yes] { $heroes }
       *[no] Gracz
    }: { $how ->
        [safe] na razie z tyłu, w bezpiecznym miejscu
        [tagging] w drodze za drużyną
        [lent] na razie w rękach innego gracza
        [back] znów z drużyną
       *[retired] na dobre w domu
    }.
event-quest_missed = Inni ukończyli to zadanie wcześniej: { $title }.
event-forestalled = Inna drużyna była tu pierwsza i dostała to, co było do wzięcia.
