eggs_module(anim DEPENDS content)
