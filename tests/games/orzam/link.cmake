target_link_libraries(${target} PRIVATE orzam-code)
add_dependencies(${target} eggs-import-program)
