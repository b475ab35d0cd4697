## Problems, beside an editor's forms. $problem starts with a small letter.

fault-on-screen = Problem: { $problem }
    .warning = Ostrzeżenie: { $problem }
fix-change = Zmień na „{ $value }”

## Saving

editor-unsaved = Nie zapisano
    .text = Ten tekst nie jest zapisany.
    .again = Zapisz mój tekst
    .discard = Odrzuć

## Telling files apart

# $tag is a few letters of its id.
file-tagged = { $title } · { $tag }
# $ago is such as "5 minutes ago".
file-changed = zmieniono { $ago }
file-version = { $title }, zapisano { $time }
file-back-to-editor = Wróć do edytora
