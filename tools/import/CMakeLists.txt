find_package(meshoptimizer REQUIRED)

eggs_tool(eggs-import
  DEPENDS anim schema
  PACKAGES assimp jansson libjpeg libpng libwebp stb
  LIBRARIES meshoptimizer::meshoptimizer)
