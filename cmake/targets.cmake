# The kinds of target in this project. Each builds every .c file under its folder and takes:
#   DEPENDS    modules of the engine      PACKAGES   pkg-config names
#   LIBRARIES  anything else to link

# Adds each folder that matches a pattern and has a CMakeLists.txt. As part of a game's own build,
# the engine builds only what that game links.
function(eggs_add_folders)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set(on_demand EXCLUDE_FROM_ALL)
  endif()
  foreach(pattern ${ARGN})
    file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
    foreach(list ${lists})
      cmake_path(GET list PARENT_PATH folder)
      add_subdirectory(${folder} ${on_demand})
    endforeach()
  endforeach()
endfunction()

# A game that fetches the engine needs a package, such as Lua, only if it links the part that uses it.
function(eggs_fail_when_built target package)
  if(NOT TARGET eggs-needs-${package})
    add_custom_target(eggs-needs-${package} VERBATIM
      COMMAND ${CMAKE_COMMAND} -E echo "${target} needs ${package}, which pkg-config does not find"
      COMMAND ${CMAKE_COMMAND} -E false)
  endif()
  add_dependencies(${target} eggs-needs-${package})
endfunction()

function(eggs_link target scope)
  if(PROJECT_IS_TOP_LEVEL)
    set(required REQUIRED)
  endif()
  cmake_parse_arguments(ARG "" "" "DEPENDS;PACKAGES;LIBRARIES" ${ARGN})
  list(TRANSFORM ARG_DEPENDS PREPEND eggs::)
  target_link_libraries(${target} ${scope} ${ARG_DEPENDS})
  target_link_libraries(${target} PRIVATE ${ARG_LIBRARIES})
  foreach(package ${ARG_PACKAGES})
    string(MAKE_C_IDENTIFIER ${package} prefix)
    if(NOT TARGET PkgConfig::${prefix})
      pkg_check_modules(${prefix} ${required} QUIET IMPORTED_TARGET GLOBAL ${package})
    endif()
    if(TARGET PkgConfig::${prefix})
      target_link_libraries(${target} PRIVATE PkgConfig::${prefix})
    else()
      eggs_fail_when_built(${target} ${package})
    endif()
  endforeach()
endfunction()

# Lets a target include the engine's private headers, as "core/array.h". Games never do.
function(eggs_use_private_headers target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Every generated header, for the linters, which read the code without building it.
add_custom_target(embedded-headers)

# Turns each file under the current folder that matches a pattern, such as NAME.glsl, into a header,
# "NAME.glsl.h", which defines `static const char NAME_glsl[]`.
function(eggs_embed target pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${pattern})
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  foreach(file ${files})
    cmake_path(GET file FILENAME name)
    set(header ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.h)
    add_custom_command(OUTPUT ${header} DEPENDS ${file} ${script} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${header} -P ${script})
    list(APPEND headers ${header})
  endforeach()
  if(files)
    string(MAKE_C_IDENTIFIER "${target}${pattern}" embedding)
    add_custom_target(${embedding} DEPENDS ${headers})
    add_dependencies(${target} ${embedding})
    add_dependencies(embedded-headers ${embedding})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  endif()
endfunction()

# One folder of src/, as the static library eggs::NAME. eggs::eggs gathers them all; a program
# takes from each only what it calls.
function(eggs_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(eggs_${name} STATIC ${sources})
  add_library(eggs::${name} ALIAS eggs_${name})
  target_include_directories(eggs_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  # A fused multiply-add rounds differently, which would break replays between machines.
  target_compile_options(eggs_${name} PUBLIC -ffp-contract=off)
  eggs_use_private_headers(eggs_${name})
  eggs_embed(eggs_${name} *.glsl)
  eggs_link(eggs_${name} PUBLIC ${ARGN})
  target_link_libraries(eggs INTERFACE eggs_${name})
  set_property(GLOBAL APPEND PROPERTY EGGS_MODULES ${name})
endfunction()

# A program in bin/, built by the target NAME-program. All its code but main.c is also the library
# NAME-code, for its tests.
function(eggs_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  set(main ${sources})
  list(FILTER main INCLUDE REGEX "/main\\.c$")
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_executable(${name}-program ${main})
  set_target_properties(${name}-program PROPERTIES OUTPUT_NAME ${name})
  eggs_link(${name}-program PRIVATE ${ARGN})
  if(sources)
    add_library(${name}-code STATIC ${sources})
    target_include_directories(${name}-code PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    eggs_link(${name}-code PUBLIC ${ARGN})
    target_link_libraries(${name}-program PRIVATE ${name}-code)
  endif()
endfunction()

# One of the engine's own programs.
function(eggs_tool name)
  eggs_program(${name} ${ARGN})
  eggs_use_private_headers(${name}-program)
  if(TARGET ${name}-code)
    eggs_use_private_headers(${name}-code)
  endif()
endfunction()

# The build folder is laid out like an installed EGGS, with links in place of copies.
function(eggs_mirror source place)
  cmake_path(GET place PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  file(REAL_PATH ${PROJECT_BINARY_DIR}/${folder} folder)
  file(REAL_PATH ${source} source)
  file(RELATIVE_PATH source ${folder} ${source})
  file(CREATE_LINK ${source} ${PROJECT_BINARY_DIR}/${place} SYMBOLIC)
endfunction()

# Makes a folder share/eggs/NAME beside bin/, in the build and when installed. The scripts that make
# its art work only in a checkout.
function(eggs_share name folder)
  eggs_mirror(${folder} share/eggs/${name})
  install(DIRECTORY ${folder}/ DESTINATION share/eggs/${name} REGEX "/${name}/art$" EXCLUDE)
endfunction()

# Puts the current folder where the program NAME looks for its project, share/eggs/NAME beside bin/.
function(eggs_share_project name)
  eggs_mirror(${CMAKE_CURRENT_SOURCE_DIR} share/eggs/${name})
endfunction()

# A game: a program that sees only the public headers, with its project folder.
function(eggs_game name)
  eggs_program(${name} ${ARGN})
  eggs_share_project(${name})
  add_dependencies(${name}-program eggs-import-program)
endfunction()

# A game in Lua alone: the program NAME runs the main script of the current folder's project.
function(eggs_lua_game name)
  set(main ${CMAKE_CURRENT_BINARY_DIR}/main.c)
  file(CONFIGURE OUTPUT ${main} CONTENT "#include <eggs/script.h>
int main(int argc, char **argv) { return eggs_script_main(\"${name}\", argc, argv); }\n")
  add_executable(${name}-program ${main})
  set_target_properties(${name}-program PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${name}-program PRIVATE eggs::script)
  eggs_share_project(${name})
  add_dependencies(${name}-program eggs-import-program)
endfunction()
