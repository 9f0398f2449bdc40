eggs_module(platform DEPENDS core PACKAGES sdl2 epoxy)
