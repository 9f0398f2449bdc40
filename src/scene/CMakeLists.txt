eggs_module(scene DEPENDS schema content PACKAGES jansson)
