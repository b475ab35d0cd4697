# Model-made translation.

label = „{ $label }”
label-and-key = „{ $label }” (`{ $key }`)
choice-gone = tego, co wybrano w polu `{ $field }`, nie ma na liście; wybierz ponownie
field-unreadable = pole `{ $field }` jest puste albo źle wypełnione
