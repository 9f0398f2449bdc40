target_link_libraries(${target} PRIVATE third-degree-code)
add_dependencies(${target} eggs-import-program)
