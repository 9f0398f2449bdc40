eggs_game(orzam DEPENDS eggs)
target_include_directories(orzam-code PUBLIC src)
