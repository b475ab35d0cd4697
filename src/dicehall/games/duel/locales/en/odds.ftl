## The `odds` commands

odds-bout = The attacker wins { $wins } of bouts, ties { $ties } and loses { $loses }.
    .row = the attacker loses { $attacker } Life, and the defender { $defender }
odds-spell = It costs { $cost } power and has a range of { $range }. The Magic roll succeeds { $chance } of the time.
    .works = it works
    .resisted = it is resisted
    .fails = the Magic roll fails
    .losses = The victim loses:
    .row = { $life } Life
odds-one-beast = there is only one Beast
odds-unknown-thing = `{ $word }` is no item or creature that can stand here, and a number is written like `life=8`
odds-creature-alone = `{ $word }`: name one creature, and give it no items
odds-two-runes = `{ $word }`: write an action rune and a target rune, such as `attack fire`. An overlay changes no chance
odds-no-action = `{ $word }` is not an action rune
odds-no-target = `{ $word }` is not a target rune
odds-forbidden = `{ $word }` is a forbidden pair of runes
odds-no-aim = that spell cannot be cast on that victim. Some need a mage, a creature, or an item in the caster’s or the victim’s hands

## What is at stake in a move. Each stands after its chance, on a small label.

stake-works = works
stake-fails = fails
stake-hurt = { $piece } loses Life
stake-falls = { $piece } falls
stake-won = you win the duel
stake-lost = you lose the duel
caveat-unanswered = Unless it is answered, or an earlier deed changes things
caveat-real = If what was summoned is real
caveat-trap = No odds: what the trap does is a secret
caveat-face-down = No odds: the tokens lie face down
