eggs_link(${target} PRIVATE PACKAGES epoxy)
