eggs_module(level DEPENDS core geometry schema scene)
