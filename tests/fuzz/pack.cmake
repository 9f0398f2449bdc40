eggs_link(${target} PRIVATE PACKAGES libzip)
