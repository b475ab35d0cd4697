## Problems, beside an editor's forms. $problem starts with a small letter.

fault-on-screen = Chyba: { $problem }
    .warning = Varování: { $problem }
fix-change = Změnit na „{ $value }“

## Saving

editor-unsaved = Neuloženo
    .text = Tento text není uložen.
    .again = Uložit můj text
    .discard = Zahodit

## Telling files apart

# $tag is a few letters of its id.
file-tagged = { $title } · { $tag }
# $ago is such as "5 minutes ago".
file-changed = změněno { $ago }
file-version = { $title }, uloženo { $time }
file-back-to-editor = Zpět do editoru
