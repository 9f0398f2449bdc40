eggs_module(nodes DEPENDS stage effects nav)
