# What `cmake --install` puts where. The programs find one another and share/eggs from their own
# place, so the names bin, include, lib and share are fixed, and the whole can be moved.
# The components are engine, games and manual.

# Builds what is installed, and so no tests, examples or benchmarks.
add_custom_target(installed-files)

function(eggs_install_written kind component)
  install(CODE "
    include([[${PROJECT_SOURCE_DIR}/cmake/install_shared_files.cmake]])
    eggs_install_shared_files(${kind} [[${PROJECT_BINARY_DIR}/bin]] ${ARGN})"
    COMPONENT ${component})
endfunction()

# Installs the programs that a folder builds, with their manual pages, completion and icons.
function(eggs_install_programs folder component)
  get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_property(type TARGET ${target} PROPERTY TYPE)
    get_property(name TARGET ${target} PROPERTY OUTPUT_NAME)
    if(type STREQUAL "EXECUTABLE")
      install(TARGETS ${target} DESTINATION bin COMPONENT ${component})
      add_dependencies(installed-files ${target})
      eggs_install_written(desktop manual ${name})
    endif()
  endforeach()
endfunction()

# Installs a game's cooked content, and its project as BACON opens it: without its code and the
# scripts that make its art.
function(eggs_install_project folder)
  cmake_path(GET folder FILENAME name)
  install(DIRECTORY ${folder} DESTINATION share/eggs COMPONENT games
    REGEX "/games/${name}/(src|art|build|CMakeLists\\.txt|README\\.md)$" EXCLUDE)
  eggs_install_written(packs games ${name})
endfunction()

function(eggs_install)
  get_property(modules GLOBAL PROPERTY EGGS_MODULES)
  list(TRANSFORM modules PREPEND eggs_)
  install(TARGETS ${modules} DESTINATION lib)
  add_dependencies(installed-files ${modules})
  install(DIRECTORY include/eggs DESTINATION include)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake ${PROJECT_BINARY_DIR}/lib/pkgconfig
    DESTINATION lib)
  install(FILES LICENSE DESTINATION share/eggs)
  install(FILES README.md LICENSE DESTINATION share/doc/eggs COMPONENT manual)
  install(DIRECTORY docs examples DESTINATION share/doc/eggs COMPONENT manual
    REGEX "/examples/(art|(.*/)?CMakeLists\\.txt)$" EXCLUDE)

  get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
  foreach(folder ${folders})
    file(RELATIVE_PATH place ${PROJECT_SOURCE_DIR} ${folder})
    if(place MATCHES "^tools/")
      eggs_install_programs(${folder} engine)
    elseif(place MATCHES "^games/")
      eggs_install_programs(${folder} games)
      eggs_install_project(${folder})
    endif()
  endforeach()
endfunction()

eggs_install()
