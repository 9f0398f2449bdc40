target_link_libraries(${target} PRIVATE orzam-code)
