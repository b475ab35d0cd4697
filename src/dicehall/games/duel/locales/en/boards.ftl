## On the board

board-exit = Way out

## What is wrong with a board. Each starts in lower case, because it follows a file's name and line.

board-unknown = there is no board `{ $word }`
board-unknown-field = field `{ $word }` does not exist
board-too-many-fields = the board has more than { $limit } fields; merge or remove some
board-bad-outline = a field is a list of three or more corners, like `[[0, 0], [120, 0], [120, 100]]`, or else `{"{"}opposite: ANOTHER_FIELD{"}"}`
board-bad-corner = a corner is two numbers in brackets, `[east, south]`; write a fraction with a point, as in 12.5
board-too-many-corners = a field can have at most { $limit } corners; leave some out
board-opposite-has-no-corners = `{ $word }` has no corners of its own; `opposite` must name a field that has
board-knot = the outline of `{ $word }` crosses itself near { $at }; list its corners in the order you would walk round them
board-tiny-field = `{ $word }` is too small or thin for the pieces; widen it until a circle { $limit } across fits inside
board-overlap = `{ $word }` overlaps `{ $other }` near { $at }; give them the same corners where they meet
board-bad-door = a door is the two fields that it joins, written `- [one, other]`
board-door-in-one-room = `{ $word }` and `{ $other }` are in one room, where fields that touch are joined already; remove this door
board-repeated-door = the door between `{ $word }` and `{ $other }` is already given on line { $first }; remove one
board-door-apart = a door from `{ $word }` must lead to a field that shares a wall with it, and `{ $other }` does not
board-door-too-narrow = `{ $word }` and `{ $other }` share too little wall for a door; give them a straight stretch of { $limit }, or move the door
board-cut-off = no walk leads from `{ $other }` to `{ $word }`; add a door, or make it share an edge with a field of its own room
board-role-count = `{ $field }` must name exactly { $limit ->
        [one] one field
       *[other] { $limit } fields
    }, not { $count }
board-role-clash = `{ $word }` is already one of the `{ $other }`; choose another field
board-exit-indoors = `{ $word }` cannot be an exit; choose a field with { $limit } of straight outer wall and open ground beyond it

## Legal, but doubtful

board-faint-border = `{ $word }` and `{ $other }` are joined by a border too short to notice; lengthen it to { $limit }, or let them meet only at a corner
board-field-count = the board has { $count } fields; the game is balanced for { $least } or { $most }
board-door-count = the board has { $count ->
        [one] one door
       *[other] { $count } doors
    }; the game is balanced for { $least } to { $most }
board-start-steps = the starts are { $count ->
        [one] one step
       *[other] { $count } steps
    } apart; make it { $least } to { $most }
board-near-exit = exit `{ $word }` makes escape easy; put it at least { $limit } steps from both starts
board-lone-door = the door between `{ $word }` and `{ $other }` is the only way between two parts of the board, so one Wall can seal it; add another door
board-lopsided = one side may have the better half: turned about `{ $word }`, the board differs at { $fields }; give the fields opposite the same neighbours, doors and roles
board-empty-waking = `beast_wakes` is empty, so the Beast wakes after round { $count } as usual; write a round, or `never`
