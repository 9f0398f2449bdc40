eggs_lua_game(playground)
