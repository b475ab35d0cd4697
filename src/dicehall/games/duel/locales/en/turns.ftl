## Phase 4 with nothing aimed at you, and the Beast's move

call-unthreatened = Nothing is aimed at you. Step in with a spell?
call-beast-moved = The Beast has moved. Release a suspended spell?
done-unthreatened = Let it pass

## Exchanging

exchange =
    .open = Exchange several runes or items at once
    .how = Drag them between your mages. Or pick some, and then the name of the mage who gets them.
    .cancel = Cancel
move-exchange = Exchange
cannot-exchange = those runes and items cannot be exchanged now

## The Beast asleep

house-beast_sleeps = A found Beast sleeps through round
prop-lair = The Beast sleeps here until round { $round } is over.
told-found-asleep = { $piece } finds the Beast! It sleeps on until round { $round } is over.

## Named set-ups

setup-classic = The classic game
    .about = The whole library. The Beast wakes as soon as it is found.
setup-masters = A duel of Masters
    .about = The Beast sleeps through round 15, so the wizards have time to fight.
setup-short = A ten-minute duel
    .about = A small wing, frailer mages, and 1 power every turn.
