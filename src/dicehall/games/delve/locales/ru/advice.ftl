## Problems as the editor's screen tells them, and the buttons that mend them. $room is a room's name.

on-screen-no-treasure = ни в одной комнате нет сокровища
on-screen-falls-to-itself = из комнаты `{ $word }` нельзя упасть в неё же
on-screen-not-a-lock = замок называется так же, как его ключ, например «железный»; если замок не нужен, оставьте поле пустым
on-screen-bad-find = такое найти нельзя; выберите вещь из списка, а ключу дайте название
fix-dungeon =
    .treasure = Положить сюда: { $room }
    .one-treasure = Убрать отсюда: { $room }
    .join = Добавить проход отсюда: { $room }
    .move = Сдвинуть в сторону: { $room }
    .no-fall = Убрать падение
    .no-passage = Убрать проход
    .key = Положить ключ сюда: { $room }
    .unlock = Убрать замок
    .no-key = Убрать ключ
