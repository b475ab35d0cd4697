## What is at stake in a move. Each stands after its chance, on a small label.

stake-slays = slays
stake-wounds = wounds
stake-agrees = agreed
stake-refuses = refused for good
stake-flees = all get away
stake-crosses = all cross safely
stake-wanderers = wanderers come
stake-falls = { $hero } falls
stake-snared = snared
stake-hurt = { $hero } loses a life
stake-follower = a follower is lost
stake-dies = { $hero } dies
caveat-dark = Nobody knows what lies beyond
caveat-guard = Unless a Bodyguard steps in
caveat-on-foot = If nobody teleports across
caveat-weakest = If the weakest monster is fought, with no spell

## The best chance

solve-searching = Positions
solve-exact = With the best play, this party wins { $win } of the time. Positions searched: { $states }.
solve-hopeless = This party cannot win, however it plays.
solve-simulated = There are more than { $states } positions, so this is an estimate, not exact. Bots that know the dungeon win { $win } of their games (likely { $low } to { $high }; games played: { $games }). The best play wins at least as often.
solve-at-least = It is proved to win at least { $win } of the time.
solve-sure = With the best play, this party wins { $win } of the time. That is exact to one in a million, because the play below is proved to lose less often than that. Positions searched: { $states }.
solve-sure-line = That play begins like this, if each roll falls the likeliest way:
solve-line = The best play begins like this, if each roll falls the likeliest way:
solve-step = { $number }. { $move } (then { $win })
