cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)

find_package(eggs REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)
add_executable(game ${sources})
# project.xml's Program must be the same.
set_target_properties(game PROPERTIES OUTPUT_NAME "@NAME@")
target_compile_options(game PRIVATE -Wall)
target_link_libraries(game PRIVATE eggs::eggs)
