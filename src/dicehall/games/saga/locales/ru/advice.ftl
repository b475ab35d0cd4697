## Problems as the editor's screen tells them, and the buttons that mend them

on-screen-book-on-water = место `{ $word }` стоит в воде; передвиньте его или нарисуйте там сушу либо дорогу
on-screen-book-cell-taken = места `{ $word }` и `{ $other }` стоят на одной клетке; передвиньте одно из них
on-screen-book-site-cut-off = из места `{ $other }` ни один отряд не доберётся до места `{ $word }`; нарисуйте дорогу через воду или вершины
on-screen-book-no-rooms = в место `{ $word }` входят, но в нём нет комнат
on-screen-book-rooms-in-the-open = в месте `{ $word }` есть комнаты, а у мест такого вида их не бывает
on-screen-book-never-offered = задание `{ $word }` ничем не запускается; пусть его предложит какая-нибудь тема
on-screen-book-offer-unreached = задание `{ $word }` никогда не начнётся: ни один отряд не доберётся до того, кто его предлагает; проверьте условия темы, персонажа и места
on-screen-book-no-leads = заданию `{ $word }` нужны шаги, которые подсказывают игрокам, что делать дальше; последний его завершает
on-screen-book-no-experience = задание `{ $word }` должно давать опыт; обычно от 150 до 800
on-screen-book-idle-encounter = встреча `{ $word }` никогда не произойдёт; выберите её для места или комнаты либо запустите как последствие
on-screen-book-flag-never-set = здесь нужен флаг `{ $word }`, но ни одно последствие его не ставит
on-screen-book-takes-unheld = здесь забирается `{ $word }`, но это смог бы сделать и отряд без этой вещи; добавьте условие, что она у отряда есть
on-screen-book-not-a-mount = существо `{ $word }` никого не возит; выберите такое, на котором можно ездить
fix-book =
    .land = Нарисовать под ним сушу
    .room = Добавить комнату
    .place = Сделать местом с комнатами
    .door = Добавить дверь: { $name }
    .no-door = Убрать дверь
    .experience = Пусть даёт { $count }
    .lead = Добавить шаг
    .offer = Начать с него игру
    .no-encounter = Убрать встречу
    .master = Сделать мастером
