# Model-made translation.

label = «{ $label }»
label-and-key = «{ $label }» (`{ $key }`)
choice-gone = того, что выбрано в поле `{ $field }`, нет в списке; выберите заново
field-unreadable = поле `{ $field }` пустое или заполнено неверно
