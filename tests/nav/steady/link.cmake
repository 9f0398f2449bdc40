target_link_options(${target} PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_sources(${target} PRIVATE nav/fixture.c)
