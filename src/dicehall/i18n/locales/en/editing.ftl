## Problems, beside an editor's forms. $problem starts with a small letter.

fault-on-screen = Problem: { $problem }
    .warning = Warning: { $problem }
fix-change = Change it to “{ $value }”

## Saving

editor-unsaved = Not saved
    .text = This text is not saved.
    .again = Save my text
    .discard = Discard it

## Telling files apart

# $tag is a few letters of its id.
file-tagged = { $title } · { $tag }
# $ago is such as "5 minutes ago".
file-changed = changed { $ago }
file-version = { $title }, as saved on { $time }
file-back-to-editor = Back to the editor
