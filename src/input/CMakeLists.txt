eggs_module(input DEPENDS core platform)
