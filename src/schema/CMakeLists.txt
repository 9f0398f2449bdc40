eggs_module(schema DEPENDS core PACKAGES expat)
