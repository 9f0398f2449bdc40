find_package(meshoptimizer REQUIRED)

eggs_tool(eggs-import
  DEPENDS ui outdoors effects anim audio schema
  PACKAGES fontconfig freetype2 harfbuzz assimp jansson libjpeg libpng libwebp stb
  LIBRARIES meshoptimizer::meshoptimizer)
