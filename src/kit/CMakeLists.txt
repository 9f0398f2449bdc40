eggs_module(kit DEPENDS app ui)
