# Model-made translation.

workshop = Мастерская
    .about = Создавайте свои подземелья, поля и миры, переносите их из других программ и печатайте.
workshop-library = Ваша библиотека
workshop-untitled = Без названия
workshop-upload = Загрузить свой файл
    .about = Перетащите на страницу или нажмите сюда: подойдёт карта из One Page Dungeon или donjon, таблица существ или предметов либо файл Dicehall.
    .options = Чем наполнить загруженную карту
    .seed = Зерно
    .done = Файл загружен
    .failed = Файл не загружен
workshop-download = Скачать
workshop-copy = Сделать копию
workshop-delete = Удалить
    .confirm = Удалить файл «{ $title }»? Вернуть его будет нельзя. Начатые с ним игры продолжатся.
workshop-play = Сыграть сейчас
workshop-set-up = Открыть с ним стол
workshop-problems =
    { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
workshop-sharing = Кому можно читать, копировать и играть
    .private = Только мне
    .link = Всем, у кого есть ссылка
    .everyone = Всем в этом зале
    .address = Ссылка на этот файл
    .shared = Общий
    .theirs = Чужой
workshop-shared-with-you = Автор поделился с вами этим файлом. Чтобы что-то изменить, сделайте себе копию.
workshop-a-copy = Копия для переделки.
workshop-remove = Убрать
workshop-redo = Повторить
workshop-as-text = Текст файла
workshop-file-menu = Поделиться, скачать или удалить
workshop-saved = Сохранено
    .not-yet = Сохраняем…
workshop-offline = Последняя правка ещё не сохранена. Не закрывайте страницу; пробуем снова…
workshop-checks = Проверка
workshop-sound = Ошибок нет. Можно играть.
workshop-fault = Ошибка в строке { $line }: { $problem }
    .warning = Предупреждение в строке { $line }: { $problem }
print = Печать
    .heading = Распечатать и играть
    .what = Что печатать
    .paper = Бумага
    .a4 = Формат A4
    .letter = Формат Letter
    .hint = Печатайте в масштабе 100% или выберите вместо принтера «Сохранить как PDF».
import-written = { $summary } Результат — в файле { $file }.
import-unknown = такой файл загрузить нельзя; подходят JSON из One Page Dungeon или donjon, а также CSV и xlsx со столбцами вроде `name`, `life` или `price` в строке заголовков
sheet-bad-quote = ячейка, которая начинается с кавычки, должна кавычкой и кончаться, а кавычки внутри нужно удваивать
sheet-too-large =
    на листе может быть не больше { $rows } { $rows ->
        [one] строки
        [few] строк
       *[many] строк
    } и { $columns } { $columns ->
        [one] столбца
        [few] столбцов
       *[many] столбцов
    }
workbook-too-big = в распакованном виде эта книга больше { $megabytes } МБ; сохраните один нужный лист как CSV
workbook-too-many-sheets = листов в этой книге больше { $limit }; сохраните один нужный как CSV
workbook-unreadable = книга повреждена, защищена паролем или это не xlsx; сохраните её как xlsx или CSV
not-in-library = такого файла в библиотеке нет, или автор им не поделился
not-your-file = менять этот файл может только автор; сделайте себе копию
shelf-full =
    у вас в библиотеке уже { $limit } { $limit ->
        [one] файл
        [few] файла
       *[many] файлов
    }; удалите один, чтобы освободить место
library-full = библиотека этого зала заполнена
library-not-saved = не удалось сохранить файл: { $cause }
changed-elsewhere = файл изменили в другом окне, поэтому ваша последняя правка не внесена
bad-operation = эта правка не подходит к файлу в его нынешнем виде
key-taken = имя `{ $word }` здесь уже занято
edit-as-text = редактор не может надёжно внести эту правку; внесите её в текст файла
format-changed = `format` этого файла должен остаться `{ $word }`
