# The party's size, what lies behind a door, and what a button warns of.

big-party = Большой отряд.
    .text = Домашнее правило: до пяти героев вместо трёх.
too-many-namesakes = героев с именем { $name } больше, чем обликов у их класса; переименуйте одного
way-leads = Куда: { $rooms }
    .unexplored = куда-то в неизведанное
peril-dies = { $hero } погибнет: { $chance }
peril-stranded = Последний заряд: замок может отрезать путь к выходу
room-hint = У дверей: { $hint }
    .label = Подсказка у дверей
    .about = Что герои слышат, чуют или видят, прежде чем войти.
fitting = По силам отряду
    .about = Укажите, для кого написано подземелье. Тогда отряд поменьше встретит меньше монстров, а побольше или поопытнее — больше.
    .heroes = На сколько героев
    .experience = Их опыт
    .charm = Оберег сражения у них уже есть
    .add = Подгонять под каждый отряд
fitting-made-for = Монстры рассчитаны на такой отряд. Героев: { $heroes }; опыт: { $experience }.
fitting-by-hand = Какую долю жизней монстров брать, по числу героев-новичков:
fitting-share = { $heroes }: { $percent }%
