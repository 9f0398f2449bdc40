eggs_module(ui DEPENDS content core input schema sprite)
