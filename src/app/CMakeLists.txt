eggs_module(app DEPENDS nodes sprite audio input ui)
