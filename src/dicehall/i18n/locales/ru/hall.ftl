# Model-made translation.

hall-name = Dicehall
hall-tagline = Присаживайтесь. Кости ещё тёплые.
page-title = { $page } · Dicehall
back-to-hall = Вернуться в зал
rulebook = Правила
close = Закрыть
games-heading = Игры
play-now = Играть
continue = Продолжить
look-back = Пересмотреть
tables-heading = Ваши столы
finished-heading = Сыгранные партии
last-played = Последний ход: { $ago }
just-now = только что
table-unreadable = Этот стол не открывается
setup-begin = Начать
setup-problems = Так пока не получится:
setup-unreachable = Зал не отвечает. Он ещё запущен?
setup-seed = Зерно для кубиков
    .hint = Оставьте пустым, и всё решит случай. С зерном броски в точности повторяются, и об этом узнают все за столом.
file-problem = строка { $line } вашего файла: { $problem }
log-heading = Как было дело
log-earlier = Что было раньше
offline = Зал не отвечает. Игра сохранена; пробуем снова…
seeded = Задано зерно
    .title = Хозяин стола задал зерно, поэтому броски в точности повторяются.
watching = Вы зритель
zoom-in = Приблизить
zoom-out = Отдалить
zoom-fit = Показать всю карту
die-shows = На кубике { $face }
throw-sum = { $face } { $sign } { $bonus } = { $total }
throw-need = против { $need }
throw-at-most = нужно не больше { $need }
throw-against = против
seat-name = Игрок { $number }
curtain = Передайте экран: играет { $name }
    .hint = Всё тайное скрыто. Второму игроку пора отвернуться.
    .watch = Смотреть можно обоим
    .lift = Я — { $name }
rule-link = правило
rule-heading = Из правил
rule-legend = «Оригинал» — то, что написал автор игры. «Трактовка» — то, что решили мы там, где он промолчал.
read-rule = Прочитать правило { $clause }
open-rulebook = Открыть все правила
rulebook-contents = Содержание
mark-stated = Оригинал
    .title = Так сказано в исходных правилах.
mark-ruling = Трактовка
    .title = Наше решение там, где оригинал молчит или неясен.
hall-open = Dicehall открыт по адресу { $url }
hall-data = Игры сохраняются в папке { $folder }
hall-own-link = Если ваших столов не видно, откройте эту ссылку и никому её не давайте: { $url }
hall-stop = Чтобы закрыть зал, нажмите Ctrl+C.
check-line = { $file }:{ $line }: { $problem }
check-file = { $file }: { $problem }
check-warning = предупреждение: { $problem }
check-passed = { $file }: «{ $title }» — можно играть.
check-failed =
    Нужно исправить { $count } { $count ->
        [one] ошибку
        [few] ошибки
       *[many] ошибок
    }.
command-group =
    { $name ->
        [odds] Точный расчёт шансов: { $commands }.
       *[other] На выбор: { $commands }.
    }
settings = Настройки
settings-language = Язык
settings-theme = Тема
    .auto = Авто
    .light = Светлая
    .dark = Тёмная
settings-pace = Анимация
    .normal = Обычная
    .fast = Быстрая
    .off = Нет
settings-odds = Шансы при каждом выборе
    .on = Показывать
    .off = Скрыть
in-words = Поле словами
    .nothing = На нём пока пусто.
