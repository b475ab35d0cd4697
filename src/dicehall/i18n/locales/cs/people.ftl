no-such-personal-link = tento osobní odkaz tu nic neotevírá; možná už byl použit nebo nahrazen, požádejte tedy správce síně o nový
no-such-person = taková osoba tu už není
too-many-personal-links = máte nejvyšší možný počet osobních odkazů ({ $limit }); nahraďte je novým
