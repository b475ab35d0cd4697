# Model-made translation.

label = „{ $label }“
label-and-key = „{ $label }“ (`{ $key }`)
choice-gone = to, co je vybráno v poli `{ $field }`, není v nabídce; vyberte znovu
field-unreadable = pole `{ $field }` je prázdné, nebo není správně vyplněné
