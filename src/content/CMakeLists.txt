eggs_module(content DEPENDS core PACKAGES libpng libzip)
