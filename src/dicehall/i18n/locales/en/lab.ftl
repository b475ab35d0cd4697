## A report.

lab-title = { $game }: { $study }
lab-study-games = Whole games
    .about = Who wins, how often, how long it takes, and what ends it.
    .games = Games to play
lab-playing = Playing
lab-findings = What the lab found
lab-side =
    .change = From A to B
    .a = A by itself
    .b = B by itself
lab-only =
    .a = A – { $fact }
    .b = B – { $fact }
    .edited = B – An edited version of the same file
lab-caution =
    .few = So few games can give only a rough idea.
    .ranges = Luck blurs every figure, so each has a likely range: 19 times in 20, such a range holds the true figure. Four times the games halves it.
    .bots = Bots played these games, and people will play differently.
    .seed = Games played: { $games }. Seed: { $seed }.
lab-fact-bots =
    { $count ->
        [one] Bot: { $bots }
       *[other] Bots: { $bots }
    }
lab-fact-option = { $option }: { $value }
lab-column =
    .what = What
    .figure = Figure
    .range = Likely range
lab-range = { $low } to { $high }
lab-span = { $first }–{ $last }
lab-group = { $group } ({ $count })
lab-sample = Games: { $count }
lab-as-table = As a table

lab-wins = Results
    .about = Out of all the games played.
lab-party-wins = The party wins
    .finding = The party wins { $value } of its games (likely { $low } to { $high }).
lab-bot-wins = Bot { $number } wins ({ $bot })
    .finding = The better bot is “{ $bot }”: it wins { $value } of the games (likely { $low } to { $high }), and “{ $other }” wins { $rival }.
    .even = These games are not enough to tell the bots apart: “{ $bot }” wins { $value } of the games (likely { $low } to { $high }), and “{ $other }” wins { $rival }.
lab-draws = Draws
lab-deaths = Deaths in a game
lab-endings = What ended it
    .finding = The most common ending, in { $value } of games: { $ending }.
lab-unfinished = Stopped unfinished
    .finding = Games that went on so long that they were stopped, and count as won by nobody: { $count }.
lab-lengths =
    .about = The average is { $value } (likely { $low } to { $high }).
lab-length-moves = Length in moves
    .finding = A typical game takes { $usual ->
        [one] one move
       *[other] { $usual } moves
    }, and most take from { $short } to { $long }.
lab-length-rounds = Length in rounds
    .finding = It typically lasts { $usual ->
        [one] one round
       *[other] { $usual } rounds
    }, and mostly from { $short } to { $long }.
lab-length-days = Length in days
    .finding = A typical game lasts { $usual ->
        [one] one day
       *[other] { $usual } days
    }, and most last from { $short } to { $long }.

## A against B.

lab-change =
    .up = { $measure }: up from { $a } in A to { $b } in B. That is more than luck: the change is likely { $low } to { $high }{ $unit ->
        [share] {" "}points
       *[number] {""}
    }.
    .down = { $measure }: down from { $a } in A to { $b } in B. That is more than luck: the change is likely { $low } to { $high }{ $unit ->
        [share] {" "}points
       *[number] {""}
    }.
    .unclear = { $measure }: { $a } in A and { $b } in B, which is no clear change. Any real one is likely { $low } to { $high }{ $unit ->
        [share] {" "}points
       *[number] {""}
    }.
    .same = The change made no difference: every game came out the same in B as in A.
    .sides = A: { $a } · B: { $b }
    .cases = Taken one by one, { $count ->
        [one] one is
       *[other] { $count } are
    } clearly changed, most of all: { $most }.
    .unpaired = Left out of the comparison, because only A or only B has them: { $count }.
lab-changes =
    .shares = How the results change
    .numbers = How the averages change
    .endings = How the endings change
    .cases = One by one: { $measure }
    .clear = Clearly changed
    .unclear = No clear change
    .about-share = B less A, in percentage points. A range that crosses the middle line could be luck.
    .about-number = B less A. A range that crosses the middle line could be luck.

## Refusals.

lab-unknown-study = this game has no study `{ $word }`
lab-bad-setting = write an option as NAME=VALUE, not `{ $word }`
lab-nothing-changed = B is the same as A; change something in it
lab-no-place = `{ $file }` cannot be written: name a file in a folder that exists
lab-workers-or-scheduler = give --workers or --scheduler, not both
lab-worker-died = a worker stopped before it was done, perhaps for lack of memory
lab-no-dask = --scheduler needs Dask; install it with `pip install distributed`
lab-cluster-failed = the Dask cluster at { $address } could not do the work: { $cause }
lab-no-forecast = there is no forecast for that command
lab-no-file = choose a file to upload
lab-no-such-job = this browser has no such experiment; only the latest few are kept
lab-enough-jobs = wait for one of your experiments to finish, or cancel one; the most at a time is { $limit }
lab-full = the lab is full; try again in a few minutes
lab-too-many-games = that makes { $games } games in all, and this hall plays at most { $limit } in one experiment
lab-took-too-long = it took longer than this hall allows, which in minutes is { $minutes }; try fewer games or quicker bots

## The pages.

lab = The balance lab
    .about = Bots play hundreds of games by the real rules, and the lab tells you in plain words what came of it.
lab-games = Games
lab-jobs = Your experiments
lab-step =
    .study = What do you want to know?
    .compare = Try a change?
    .size = How many games?
    .more = More games give surer figures, and take longer.
lab-alone = Just this
    .about = Report on the game as it is set up above.
lab-against = A against B
    .about = Play it again on the same dice, with a house rule, an edited file or another party.
    .legend = What is different in B?
lab-same = The same as in A
lab-library = From the workshop
lab-upload = A file of your own…
    .choose = The file
lab-bot-name =
    { $name ->
        [random] random
        [easy] easy
        [normal] normal
        [hard] hard
       *[other] { $name }
    }
lab-bot =
    { $count ->
        [1] Played by the bot
       *[other] Bot { $number }
    }
lab-member = Member { $number }
    .nobody = Nobody
lab-rule = House rules
    .on = On
    .off = Off
lab-seed = Seed
    .about = The same seed gives the same result. Another gives fresh dice.
lab-problems = The experiment cannot start yet:
lab-begin = Run the experiment
lab-status =
    .waiting = Waiting for its turn
    .playing = Playing
    .done = Done
    .cancelled = Cancelled
    .failed = Stopped
lab-progress = Games played: { $done } of { $games }
    .left = { $minutes ->
        [0] Less than a minute to go.
        [one] About a minute to go.
       *[other] About { $minutes } minutes to go.
    }
lab-cancel = Cancel
    .about = You can leave this page and come back. Tables in play always go first.
lab-again = Change and run again
lab-download = Only you can open this page, and the hall keeps only your latest reports. Save this one to keep it for good, or to share it.
    .html = Save the report
    .json = JSON
    .xlsx = Spreadsheet (xlsx)
    .csv = CSV
lab-rehearsing = Bots are trying it out…
lab-fact-file = File: { $file }
lab-left-alone = Unchanged ({ $value })
    .a = A rule that you leave alone is as the chosen content has it.
    .b = A rule that you leave alone is as you set it in A, or else as B’s content has it.
lab-rules-unchanged = A already plays by the house rules that you chose for B; change one of them
lab-same-rules = Nothing was changed: A already plays by the house rules that B asks for.
lab-file-gone = A file that is gone
    .about = That file has been deleted, or is no longer shared. Choose another.
lab-interrupted = the hall was closed before it was done
