# eggs-bench is every .c file here outside peers/. A benchmark's folder may hold a link.cmake, which
# is read with `target` set. Each folder of peers/ builds its own program, if its packages exist.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/bench/peers/")
set(target eggs-bench-program)
add_executable(${target} ${sources})
set_target_properties(${target} PROPERTIES OUTPUT_NAME eggs-bench)
target_include_directories(${target} PRIVATE .)
eggs_link(${target} PRIVATE DEPENDS eggs)
eggs_use_private_headers(${target})

file(GLOB links CONFIGURE_DEPENDS */link.cmake)
foreach(link ${links})
  include(${link})
endforeach()

eggs_add_folders(peers/*)
