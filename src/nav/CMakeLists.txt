eggs_module(nav DEPENDS core geometry)
