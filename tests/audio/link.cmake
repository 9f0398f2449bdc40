eggs_link(${target} PRIVATE PACKAGES sndfile)
add_dependencies(${target} eggs-import-program)
