eggs_link(${target} PRIVATE PACKAGES libjpeg libpng libwebp LIBRARIES eggs-import-code)
