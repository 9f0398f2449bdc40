eggs_game(orzam DEPENDS eggs)
