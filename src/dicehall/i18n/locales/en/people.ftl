no-such-personal-link = this personal link opens nothing here; it may have been used up or replaced, so ask whoever runs the hall for a new one
no-such-person = there is no such person here any more
too-many-personal-links = you have made the most personal links that one person can have ({ $limit }); replace them with a new one
