eggs_tool(eggs DEPENDS eggs PACKAGES libzip)
add_dependencies(eggs-program eggs-import-program eggs-player-program)
eggs_share(templates ${PROJECT_SOURCE_DIR}/templates)
