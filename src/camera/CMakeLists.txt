eggs_module(camera DEPENDS core geometry)
