eggs_module(content DEPENDS core schema PACKAGES libpng libzip)
