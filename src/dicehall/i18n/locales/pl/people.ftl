no-such-personal-link = ten osobisty link niczego tu nie otwiera; mógł zostać zużyty lub zastąpiony, więc poproś opiekuna sali o nowy
no-such-person = takiej osoby już tu nie ma
too-many-personal-links = masz największą możliwą liczbę osobistych linków ({ $limit }); zastąp je nowym
