eggs_module(nodes DEPENDS stage outdoors effects nav rigid orbit)
