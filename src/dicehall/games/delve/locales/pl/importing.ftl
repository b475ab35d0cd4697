# Model-made translation.

import-map-done = Zaimportowano mapę „{ $title }” z { $rooms } { $rooms ->
        [one] komnatą
        [few] komnatami
       *[many] komnatami
    }.

import-danger = Zagrożenie
import-danger-value =
    { $value ->
        [gentle] Łagodnie
        [hard] Ciężko
        [deadly] Zabójczo
       *[fair] W sam raz
    }
import-setting = Sceneria
import-setting-value =
    { $value ->
        [forest] Las
        [swamp] Bagna
        [castle] Zamek
       *[dungeon] Loch
    }
import-party_size = Zapełnij dla
import-party_size-value = { $value } { $value ->
        [one] bohatera
        [few] bohaterów
       *[many] bohaterów
    }

import-room-number = W oryginale komnata { $number }.
import-wanderer = Wędrowne potwory: { $text }
import-stray-note = W pobliskim korytarzu: { $text }

import-no-rooms = na tej mapie nie ma komnat
import-too-many-rooms = ta mapa ma więcej niż { $limit } { $limit ->
        [one] komnatę
        [few] komnaty
       *[many] komnat
    }
import-bad-direction = `dir` drzwi musi być jednym krokiem na północ, wschód, południe lub zachód
import-room-has-no-floor = komnata { $word } jest wymieniona w `rooms`, ale nie ma kratek w `cells`; wyeksportuj mapę ponownie
import-map-into = mapa staje się osobnym lochem i nie można jej dodać do innego pliku
import-note-cut = notatkę zaczynającą się od „{ $word }” skrócono do { $limit } { $limit ->
        [one] znaku
        [few] znaków
       *[many] znaków
    }
import-plain-secrets = między wejściem a skarbem { $count ->
        [one] jest jedno tajne przejście, więc ma trudność 1 i zawsze się je znajduje
        [few] są { $count } tajne przejścia, więc mają trudność 1 i zawsze się je znajduje
       *[many] jest { $count } tajnych przejść, więc mają trudność 1 i zawsze się je znajduje
    }
import-cut-off =
    { $count ->
        [one] jedna komnata nie łączy się
        [few] { $count } komnaty nie łączą się
       *[many] { $count } komnat nie łączy się
    } z niczym, co prowadzi do wejścia, tak jak w oryginale
