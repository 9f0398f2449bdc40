eggs_tool(eggs DEPENDS eggs)
