eggs_module(outdoors DEPENDS core geometry content gpu render PACKAGES libpng zlib)
