eggs_module(crowd DEPENDS core)
