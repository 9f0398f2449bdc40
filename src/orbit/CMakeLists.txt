eggs_module(orbit DEPENDS geometry)
