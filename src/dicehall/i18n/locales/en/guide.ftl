## The guided first game

learn-to-play = Learn to play
    .hint = A guided game of about five minutes
guide = Guide
    .nudge = The guide has another move in mind. Follow it, or leave the guide to play freely.
    .progress = Step { $number } of { $total }
    .for-me = Do it for me
    .leave = Leave the guide
    .play-on = Play on
guided = Guided
    .title = The dice are scripted for as long as you follow the guide.
