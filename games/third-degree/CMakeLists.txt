eggs_game(third-degree DEPENDS eggs)
target_include_directories(third-degree-code PUBLIC src)
