eggs_game(wilds DEPENDS eggs)
