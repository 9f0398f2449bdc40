eggs_link(${target} PRIVATE PACKAGES libpng)
