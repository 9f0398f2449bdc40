eggs_module(nav DEPENDS core geometry schema crowd)
