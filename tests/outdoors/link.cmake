target_sources(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/render/studio.c)
add_dependencies(${target} eggs-import-program)
