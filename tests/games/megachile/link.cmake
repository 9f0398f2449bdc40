eggs_link(${target} PRIVATE PACKAGES sndfile)
