eggs_link(${target} PRIVATE PACKAGES expat)
