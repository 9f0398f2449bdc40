# The documents and tools are a library that knows nothing of GTK; the window is the program.
file(GLOB core_sources CONFIGURE_DEPENDS document/*.c tools/*.c)
add_library(bacon-code STATIC ${core_sources})
target_include_directories(bacon-code PUBLIC .)
eggs_use_private_headers(bacon-code)
eggs_link(bacon-code PUBLIC DEPENDS eggs)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.c)
add_executable(bacon-program ${window_sources})
set_target_properties(bacon-program PROPERTIES OUTPUT_NAME bacon)
eggs_use_private_headers(bacon-program)
eggs_link(bacon-program PRIVATE PACKAGES gtk4 epoxy LIBRARIES bacon-code)
add_dependencies(bacon-program eggs-program eggs-import-program)
