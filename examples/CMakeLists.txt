# Each file is a program, bin/example-NAME. Those that need content set `project` to "examples".

file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(source ${examples})
  cmake_path(GET source STEM name)
  string(REPLACE "_" "-" target example-${name})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE eggs::eggs)
  add_dependencies(${target} eggs-import-program)
endforeach()
eggs_share_project(examples)
add_subdirectory(playground)
add_subdirectory(roundup)
add_subdirectory(towers)
