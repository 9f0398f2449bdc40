eggs_module(nodes DEPENDS stage nav)
