# Each game again, as steady-NAME, with the allocator and the loop wrapped by counting.c.
foreach(game orzam wilds balloons)
  add_executable(steady-${game} counting.c ${PROJECT_SOURCE_DIR}/games/${game}/src/main.c)
  target_link_libraries(steady-${game} PRIVATE ${game}-code)
  target_include_directories(steady-${game} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  foreach(name malloc calloc realloc aligned_alloc posix_memalign strdup eggs_app_run)
    target_link_options(steady-${game} PRIVATE -Wl,--wrap=${name})
  endforeach()
endforeach()
