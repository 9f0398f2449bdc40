target_link_libraries(${target} PRIVATE eggs-import-code)
