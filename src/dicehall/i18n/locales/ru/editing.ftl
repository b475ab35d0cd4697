## Problems, beside an editor's forms. $problem starts with a small letter.

fault-on-screen = Ошибка: { $problem }
    .warning = Предупреждение: { $problem }
fix-change = Заменить на «{ $value }»

## Saving

editor-unsaved = Не сохранено
    .text = Этот текст не сохранён.
    .again = Сохранить мой текст
    .discard = Отбросить

## Telling files apart

# $tag is a few letters of its id.
file-tagged = { $title } · { $tag }
# $ago is such as "5 minutes ago".
file-changed = изменено { $ago }
file-version = { $title }, сохранено { $time }
file-back-to-editor = Назад в редактор
