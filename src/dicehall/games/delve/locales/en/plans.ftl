# Dungeons with a true floor plan.

plan-note = For the game master
plan-quoted = In the original
plan-fork = One of { $count } ways behind this door
# $way is a point of the compass that several exits share.
plan-twin = { $way } ({ $number })

## What is wrong with a floor plan. Each starts in lower case, because it follows a file's name and line.

plan-bad-block = write a block of squares as `[east, south, width, height]`
plan-bad-route = a route is two or more squares, each due north, east, south or west of the one before
plan-too-large = the floor plan has more than { $limit } squares
plan-floor-and-at = a room with a `floor` lies where its floor does; leave `at` out
plan-needs = `{ $field }` needs a `{ $word }` beside it; add one, or leave `{ $field }` out
plan-route-misses =
    { $starts ->
        [yes] the route must start on the `floor` of room `{ $word }`; mend its first square, or leave the route out
       *[no] the route must end on the `floor` of room `{ $word }`; mend its last square, or leave the route out
    }
plan-door-astray = this door is not on a square of the route
