eggs_tool(eggs-player DEPENDS eggs)
