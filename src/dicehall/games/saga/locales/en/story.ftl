# The chronicle: a message for each event.

event-opened = { $text }
    .heading = { $title }
event-race_rolled = The die picks a race: { $race }.
event-attribute_rolled = { $hero } rolls { $attribute }: { $total }.
event-joined = { $hero }, { $race }{ $has_profession ->
        [yes] {" "}{ $profession }
       *[no] {""}
    }, takes to the road.
event-renamed = { $was } is now called { $hero }.
event-appointed = { $hero } is now the { $role }.
event-parted = The party divides: { $heroes } will go another way.
event-met = Together again: { $heroes }. The maps are pooled.
event-died = { $fallen } { $cause ->
        [exhaustion] dies of exhaustion
        [poison] dies of the poison
       *[other] is slain
    }.
event-wiped = Nobody is left. Back where the party last slept safely, others take up its journal.
event-ended = { $reason ->
        [quest_done] The great quest is over, and the land is the better for it.
        [all_dead] The last of the party has fallen. Their things lie where they left them.
        [out_of_days] The days allowed for this campaign are used up.
       *[retired] The party has closed its journal and gone home.
    }

## The road and the clock

event-dawned = Day { $day } dawns.
event-travelled = The party travels { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } in { $rounds }.
event-described = From { $cell } the party sees this. { $near }
seen-at = { $what }: { $where }.
event-sighted = Something comes into sight: { $name }.
event-neared = { $name } lies ahead.
event-revealed = { $name } is marked on the party’s map.
event-arrived = { $has_text ->
        [yes] { $text }
       *[no] The party comes to { $name }.
    }
event-no_way = The party can find no way there.
event-wearied = { $hero } is yawning, and must sleep within 8 hours.
event-waited = An hour passes.
event-slept = { $has_fee ->
        [yes] The party pays { $fee } for beds, and sleeps
       *[no] The party sleeps undisturbed
    } for { $rounds }.
event-woken = Something wakes the party after only { $rounds }. That sleep does not count.
event-hurt = { $hero } loses { $amount } life{ $cause ->
        [exhaustion] {" "}to exhaustion, and must sleep
        [poison] {" "}to the poison, and is failing
       *[other] {""}
    }.
event-sickened = { $hero } loses { $amount } life to the poison.
event-wage_paid = { $name } draws a wage of { $wage }.
event-hireling_left = { $name } { $unpaid ->
        [yes] has not been paid, and leaves
       *[no] goes home
    }.

## People and quests

event-asked = { $hero }{ $has_speaker ->
        [yes] , to { $speaker }
       *[no] {""}
    }: { $label }
event-answered = { $text }
event-happened = { $text }
event-quest_offered = { $text }
    .heading = On offer: { $title }
event-quest_taken = { $forced ->
        [yes] { $text }
       *[no] The party takes it on.
    }
    .heading = A quest: { $title }
event-lead_found = { $title }: { $text }
event-quest_done = { $ending }
    .heading = Done: { $title }
event-split_proposed = { $hero } proposes a split: { $shares }.
share = { $share } to { $hero }
event-split_declined = { $hero } would rather share evenly.
event-gained = { $hero } gains { $experience } experience{ $source ->
        [month] {" "}for a month on the road
       *[other] {""}
    }.
event-levelled = { $hero } reaches level { $level }, and has { $points } points to spend.
event-raised = { $hero } grows: { $gains }.
event-traded = { $hero } trades with { $person }.{ $has_bought ->
        [yes] {" "}Bought: { $bought }.
       *[no] {""}
    }{ $has_sold ->
        [yes] {" "}Sold: { $sold }.
       *[no] {""}
    }
    .cost = { $gain ->
        [yes] Coins taken
       *[no] Coins paid
    }: { $cost }.
event-hired = { $name } joins the party, for { $wage } a day.
event-learned = { $hero } { $lesson ->
        [craft] is now a { $rank ->
            [1] beginner
            [2] master
           *[3] grandmaster
        } at { $name }
        [profession] takes up a profession: { $name }
       *[spell] learns a spell: { $name }
    }.
event-paid = { $count ->
        [0] The party pays
        [1] { $payers } pays
       *[other] { $payers } pay
    } { $coins ->
        [one] a coin
       *[other] { $coins } coins
    }.
event-earned = The party shares out { $coins ->
        [one] a coin
       *[other] { $coins } coins
    }.

## Things

event-got = { $has_hero ->
        [yes] { $hero } gets
       *[no] The party gets
    }: { $name }{ $broken ->
        [yes] {" "}(broken)
       *[no] {""}
    }.
event-left_lying = Nobody has room for this, so it stays on the ground: { $name }.
event-handed_over = The party parts with: { $name }.
event-gave = { $hero } gives { $taker }{ $has_name ->
        [yes] : { $name }
       *[no] {" "}coins: { $count }
    }.
event-dropped = { $hero } drops: { $name }.
event-equipped = { $hero } { $worn ->
        [yes] takes up
       *[no] puts away
    }: { $name }.
event-broke = { $hero }’s { $name } breaks.
event-repaired = { $hero }’s { $name } is { $grade ->
        [patched] patched up
        [fine] better than new
       *[sound] as good as new
    }.
event-recharged = { $hero }’s { $name } holds { $charge } mags again.
event-made = { $hero } makes: { $name }.

## Places

event-entered = { $text }
event-returned = The party goes back: { $name }.
event-came_out = The party comes out of { $name }.
event-searched = { $hero } searches, and makes { $total }.
event-found_nothing = Nothing turns up.
event-searched_thoroughly = { $hero } leaves nothing unturned, and makes { $total }.
event-teleported = The world blinks, and the party is { $has_site ->
        [yes] at { $site }
       *[no] somewhere else
    }.
event-found_door = There is a hidden door.
event-lock_tried = { $hero } { $passed ->
        [yes] { $forced ->
            [yes] forces
           *[no] picks
        }
       *[no] { $forced ->
            [yes] cannot force
           *[no] cannot pick
        }
    } the lock.
event-unlocked = { $has_key ->
        [yes] It opens with: { $key }.
       *[no] It opens.
    }
event-jammed = The lock jams. It can only be picked now.
event-trap_tried = { $has_name ->
        [yes] { $name } —{" "}
       *[no] {""}
    }{ $hero }: { $trap }
trap-result = { $result } ({ $trap }).
    .rescue = { $passed ->
        [yes] saved them
       *[no] lost hold
    }
    .plain = { $passed ->
        [yes] success
       *[no] failure
    }
event-hanging = { $hero } is left hanging, and { $rescuer } makes a grab.

## Fights and magic

event-confronted = { $text }
event-attacked = A fight: { $foes }.
event-initiative_rolled = { $hero } rolls for initiative.
event-sides_set = { $party_first ->
        [yes] The party strikes first{ $volley ->
            [yes] , with a free volley
           *[no] {""}
        }.
       *[no] The foes strike first.
    }
event-round_began = Round { $round }.
event-took_wing = { $name } takes wing. Only missiles and spells can reach it.
event-struck = { $by } ({ $has_weapon ->
        [yes] { $weapon }
       *[no] bare hands
    }) { $wound ->
        [0] does not hurt { $at }
       *[other] { $stuns ->
            [yes] dazes { $at }
           *[no] wounds { $at } for { $wound }
        }
    }.
event-dazed = { $dazed } loses a turn.
event-held = { $hero } holds back.
event-flee_tried = { $hero } { $passed ->
        [yes] gets away
       *[no] cannot get away
    }.
event-endangered = { $hero } is in danger. It is time to choose again.
event-won = The fight is won. { $text }
event-retreated = The party gets clear.
event-poisoned = { $hero } is poisoned.
event-cursed = A curse saps { $hero }’s { $attribute }.
event-used = { $hero } { $has_source ->
        [yes] uses: { $source }
       *[no] casts { $spell }
    }.
event-healed = { $patient } regains { $amount } life.
event-cured = { $hero } is rid of the { $curse ->
        [yes] curse
       *[no] poison
    }.
event-refreshed = { $hero } regains { $amount } mags.

## The game master's commands

event-secretly_tried = In secret, { $hero }: { $trap }
event-lock_set = { $name }: a lock of strength { $strength } and resistance { $resistance }.
event-coins_changed = { $hero } { $gained ->
        [yes] gains
       *[no] loses
    } { $coins ->
        [one] a coin
       *[other] { $coins } coins
    }.
event-corrected = The game master corrects { $hero }’s sheet. { $number }: { $value }.
event-moved = The party finds itself at { $cell }.
event-time_passed = Time passes: { $rounds }.
event-charted = The land around { $cell } { $hidden ->
        [yes] fades from
       *[no] appears on
    } the party’s map.
event-shop_opened = { $name } has things for sale.
event-written = Written into the campaign, for the game master’s eyes only: { $name }
event-reshaped = The land at { $cell } is changed, unseen.
event-seat_opened = There is room for a new companion, of level { $level }.
event-rostered = { $has_heroes ->
        [yes] { $heroes }
       *[no] A player
    }: { $how ->
        [safe] staying behind for now, quite safe
        [tagging] tagging along
        [lent] in another player’s hands for now
        [back] back with the party
       *[retired] gone home for good
    }.
event-quest_missed = Others have finished this quest first: { $title }.
event-forestalled = Another party was here first, and has had what there was to give.
