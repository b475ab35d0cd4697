# Model-made translation.

import-preview = Что сделает этот файл
    .unclear = Этот файл пока нельзя загрузить
    .added = Новое
    .changed = Изменено
    .more = И ещё: { $count }.
    .choose = Выберите…
    .confirm = Загрузить
    .cancel = Отмена
import-ask-language = Язык файла
import-name-language = Укажите его через `--language` и `cs`, `pl`, `ru` или `en`.
import-change = Изменено: { $name } ({ $details })
    .added = Новое: { $name } ({ $details })
import-not-written = { $summary } Ничего не сохранено.
sheet-unsaved-formula = у формулы в ячейке { $cell } нет сохранённого результата; откройте файл в табличном редакторе и сохраните заново или впишите значение
sheet-error-value = в ячейке { $cell } ошибка `{ $word }`; исправьте формулу или впишите значение
pasted-line =
    { $kind ->
        [comment] эта строка — комментарий, которого в файле быть не может; удалите все такие строки
       *[fence] эта строка с обратными апострофами попала сюда со вставленным текстом; удалите её и такую же в конце
    }
