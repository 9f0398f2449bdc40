target_link_libraries(${target} PRIVATE bacon-code)
