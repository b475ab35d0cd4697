# Model-made translation.

stake-slays = убьёт
stake-wounds = ранит
stake-agrees = согласие
stake-refuses = отказ навсегда
stake-flees = уйдут все
stake-crosses = пройдут все
stake-wanderers = случайная стычка
stake-falls = { $hero } упадёт
stake-snared = путы
stake-hurt = { $hero } потеряет жизнь
stake-follower = погибнет последователь
stake-dies = { $hero } погибнет
caveat-dark = Что там дальше, никто не знает
caveat-guard = Если не вмешается Телохранитель
caveat-on-foot = Если никто не телепортируется
caveat-weakest = Если драться с самым слабым монстром, без заклинаний
solve-searching = Позиции
solve-exact = При наилучшей игре этот отряд побеждает в { $win } случаев. Просмотрено позиций: { $states }.
solve-hopeless = Этому отряду не победить, как бы он ни играл.
solve-simulated = Позиций больше { $states }, поэтому оценка неточная. Боты, знающие подземелье, выигрывают { $win } партий (вероятно, от { $low } до { $high }; сыграно партий: { $games }). Наилучшая игра приносит победу не реже.
solve-line = Наилучшая игра начинается так, если каждый бросок даёт самый вероятный исход:
solve-step = { $number }. { $move } (после этого { $win })
