# Model-made translation.

plan-note = Pro Pána jeskyně
plan-quoted = V originále
plan-fork = Jedna z cest za těmito dveřmi (celkem { $count })
plan-twin = { $way } ({ $number })
plan-bad-block = blok čtverců zapište jako `[east, south, width, height]`
plan-bad-route = trasa jsou dva či více čtverců, každý přímo na sever, východ, jih nebo západ od předchozího
plan-too-large =
    půdorys má víc než { $limit } { $limit ->
        [one] čtverec
        [few] čtverce
       *[other] čtverců
    }
plan-floor-and-at = místnost s `floor` leží tam, kde její podlaha; vynechte `at`
plan-needs = `{ $field }` potřebuje vedle sebe `{ $word }`; doplňte to, nebo `{ $field }` vynechte
plan-route-misses =
    { $starts ->
        [yes] trasa musí začínat na `floor` místnosti `{ $word }`; opravte její první čtverec, nebo trasu vynechte
       *[no] trasa musí končit na `floor` místnosti `{ $word }`; opravte její poslední čtverec, nebo trasu vynechte
    }
plan-door-astray = tyto dveře nestojí na žádném čtverci trasy
