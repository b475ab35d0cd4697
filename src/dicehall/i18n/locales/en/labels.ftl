# How a refusal names a field of a form.

label = “{ $label }”
label-and-key = “{ $label }” (`{ $key }`)
choice-gone = what was chosen under `{ $field }` is not on offer; choose again
field-unreadable = `{ $field }` is empty, or is not filled in properly
