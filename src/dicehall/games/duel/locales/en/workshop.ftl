## The board's editor

editor-board = Board
    .new = Make a board
    .about = See it drawn and checked for fairness, furnish its rooms, and give it house rules of its own.
editing-title = Title
editing-undrawn = The board is drawn once the problems below are mended.
editing-fair =
    { $fair ->
        [yes] This board is fair
       *[no] This board may be unfair
    }
editing-check =
    { $met ->
        [yes] Met:
       *[no] Not met:
    }
    .halves = Both halves are alike.
    .fields = Fields: { $count }. Fair is { $least } or { $most }.
    .doors = Doors: { $count }. Fair is { $least } to { $most }.
    .starts = Steps between the starts: { $count }. Fair is { $least } to { $most }.
    .exits = Every exit is at least { $least } steps from both starts.
    .ways = No single Wall can cut the board in two.
editing-room = Room
    .name = Name
    .text = Description
    .furnish = Add furniture
    .unfurnish = Remove the furniture `{ $word }`
editing-floor = Floor
    .boards = Floorboards
    .parquet = Parquet
    .flagstones = Flagstones
    .slate = Slate
    .marble = Marble
    .tiles = Tiles
    .red_carpet = Red carpet
    .green_carpet = Green carpet
    .blue_carpet = Blue carpet
    .stars = Stars

## Print and play

printout-board = The board
    .about = Over several sheets, to trim and tape together.
printout-tokens = Tokens and pieces
    .about = All 58 tokens, pieces to fold, and tracks for Life and power.
printout-spells = Spell reference
    .about = Every spell, overlay and find.
paper-tile = { $title } · row { $row } of { $rows }, column { $column } of { $columns } · trim along the dashes
paper-tokens = Tokens
    .how = Glue to card, and cut along the dashes.
paper-pieces = Pieces
    .how = Cut out, fold in the middle, and stand them on their coloured ends.
paper-numbers = Life { $life }, Magic { $magic }
paper-power = Power: { $side }
paper-spells = An action and a target. Any other pair is forbidden.
    .facts = cost { $cost } · range { $range }
    .extra = cost +{ $cost }
paper-more = Overlays, monsters and finds
paper-tracks = Life and power
