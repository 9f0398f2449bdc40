eggs_module(script DEPENDS kit PACKAGES lua5.4)
