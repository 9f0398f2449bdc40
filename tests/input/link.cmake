eggs_link(${target} PRIVATE PACKAGES sdl2)
