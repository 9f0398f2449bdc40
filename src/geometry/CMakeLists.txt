eggs_module(geometry DEPENDS core)
