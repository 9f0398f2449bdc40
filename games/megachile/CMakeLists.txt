eggs_lua_game(megachile)
