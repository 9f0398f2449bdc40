eggs_tool(eggs DEPENDS eggs)
add_dependencies(eggs-program eggs-import-program)
