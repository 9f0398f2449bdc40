eggs_lua_game(roundup)
