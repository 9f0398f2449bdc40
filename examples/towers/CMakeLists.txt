eggs_lua_game(towers)
