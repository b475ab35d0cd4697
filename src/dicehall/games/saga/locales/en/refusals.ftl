# Why a command or an option was not accepted. Each starts in lower case.

## Setting up

unknown-campaign = there is no built-in campaign `{ $word }`
campaign-or-generate = choose a campaign or a generated world, not both
party-size = a party has 1 to { $limit } characters
seats-and-characters = each of the { $seats } seats needs a character, and each character one of those seats
unknown-race = there is no race `{ $word }`; a character is written `race:profession`
unknown-profession = there is no profession `{ $word }`
nobody-here = at least one character must be played on this screen

## Playing

gm-is-ruling = the game master has something to decide first
not-your-character = you do not act for that character
not-your-role = only the { LABEL($role, of: "role") } can do that, and that is { $name }
not-now = that must wait until the matter in hand is settled
only-gm-ends = only the game master can end this campaign
not-together = the campaign can be closed only while all the players are together
indoors = go outside first
off-the-map = that is off the map
nothing-to-divide = no experience is waiting for a proposal
bad-split = give { $ways } shares, none below 0, that add up to { $total }
no-such-companion = they are not with you
bad-coins = you can give from 1 coin up to the { $most } that you have

## Trading

no-trader = nobody of that name is trading here
empty-basket = put something in the basket first, with a count of at least 1
basket-too-big = a basket holds at most { $limit } of anything
not-for-sale = that is not for sale here
not-yours-to-sell = you do not have that many to sell
too-dear = you are { $short ->
        [one] a coin
       *[other] { $short } coins
    } short
too-heavy = the bag would weigh { $weight }, and you can carry { $limit }

## Writing

renamed-too-often = characters can be renamed only { $limit } times in one campaign
journal-full = the journal holds { $limit } notes; strike one out first
map-full = the map holds { $limit } pins; pull one out first
no-such-note = there is no such note
map-draws-itself = at this table the map draws itself
bad-paint = paint at most { $limit } cells at once, with a letter that stands for a terrain
