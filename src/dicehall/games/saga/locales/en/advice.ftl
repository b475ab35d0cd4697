## Problems as the editor's screen tells them, and the buttons that mend them

on-screen-book-on-water = `{ $word }` stands in water; move it, or paint land or a road there
on-screen-book-cell-taken = `{ $word }` is on the same cell as `{ $other }`; move one of them
on-screen-book-site-cut-off = no party can ever get from `{ $other }` to `{ $word }`; paint a road over the water or the peaks
on-screen-book-no-rooms = `{ $word }` is a place with rooms, but has none
on-screen-book-rooms-in-the-open = `{ $word }` has rooms, which this kind of site cannot have
on-screen-book-never-offered = nothing starts the quest `{ $word }`; let a topic offer it
on-screen-book-offer-unreached = the quest `{ $word }` can never start, because no party can get to what offers it; check the conditions of that topic, person and site
on-screen-book-no-leads = the quest `{ $word }` needs steps, which tell the players what to do next; the last one ends it
on-screen-book-no-experience = the quest `{ $word }` must pay some experience; 150 to 800 is usual
on-screen-book-idle-encounter = nobody ever meets `{ $word }`; choose it for a site or a room, or start it as an effect
on-screen-book-flag-never-set = the flag `{ $word }` is asked for here, but no effect sets it
on-screen-book-takes-unheld = this takes `{ $word }`, but a party that does not hold it could do it too; add the condition that the party has it
on-screen-book-not-a-mount = `{ $word }` carries nobody; choose a creature that can be ridden
fix-book =
    .land = Paint land under it
    .room = Add a room
    .place = Make it a place with rooms
    .door = Add a door to “{ $name }”
    .no-door = Remove the door
    .experience = Let it pay { $count }
    .lead = Add a step
    .offer = Start the game with it
    .no-encounter = Remove the encounter
    .master = Make them a master
