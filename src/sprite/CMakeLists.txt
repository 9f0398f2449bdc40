eggs_module(sprite DEPENDS anim camera content core geometry gpu render PACKAGES freetype2 harfbuzz)

# The default font is built into the library from the installed DejaVu Sans.
set(font_folders truetype/dejavu dejavu dejavu-sans-fonts TTF truetype)
find_file(EGGS_PLAIN_FONT_FILE DejaVuSans.ttf REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES ${font_folders})
find_file(EGGS_BOLD_FONT_FILE DejaVuSans-Bold.ttf REQUIRED NO_DEFAULT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES ${font_folders})
set_property(SOURCE default_font.c PROPERTY COMPILE_DEFINITIONS
  EGGS_PLAIN_FONT_FILE="${EGGS_PLAIN_FONT_FILE}" EGGS_BOLD_FONT_FILE="${EGGS_BOLD_FONT_FILE}")
