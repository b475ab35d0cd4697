onward = Take this party on
    .about = Everyone goes on to a new table, in the seats that they have now. This one stays as it is.
    .again = The party has gone on from here once already. That table stays too, and everyone is called to the new one.
    .go = Set out
ask-onward = The party has gone on to a new campaign.
    .go = Join them
back-to-table = Back to the table
download-character = Download { $name }
bring-character = Bring a character
    .about = Choose a file that you downloaded at another table, in this hall or any other. The character arrives rested, with all that they own.
    .consent = { $gm ->
        [yes] The game master
       *[no] The host
    } will be asked to let them in.
    .file = The character’s file
    .go = Bring them
ask-arrival = { $name } brings a character: { $character }.
    .details = What they bring
    .waiting = { $character }, waits for { $gm ->
        [yes] the game master’s
       *[no] the host’s
    } word.
arrival-too-big = a character’s file may be at most { $limit } KB, not counting pictures
gm-brings-nobody = a character is brought from a player’s seat; open that seat first
remark-turned_away = The character that { $name } brought was not let in.
arrival-lacks-pictures = this character has a picture that is not in the file; bring the whole zip file that you downloaded
character-is-no-content = that file is a character; open a table first, and bring them from its list of people
