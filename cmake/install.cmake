# What `cmake --install` puts where. The programs find one another and share/eggs from their own
# place, so the names bin, include, lib and share are fixed, and the whole can be moved.

# Installs the programs that a folder builds.
function(eggs_install_programs folder)
  get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(type STREQUAL "EXECUTABLE")
      install(TARGETS ${target} DESTINATION bin)
    endif()
  endforeach()
endfunction()

# Installs a game's project, as BACON opens it, without its code and the scripts that make its art.
function(eggs_install_project folder)
  cmake_path(GET folder FILENAME name)
  install(DIRECTORY ${folder} DESTINATION share/eggs
    REGEX "/games/${name}/(src|art|build|CMakeLists\\.txt|README\\.md)$" EXCLUDE)
endfunction()

function(eggs_install)
  get_property(modules GLOBAL PROPERTY EGGS_MODULES)
  list(TRANSFORM modules PREPEND eggs_)
  install(TARGETS ${modules} DESTINATION lib)
  install(DIRECTORY include/eggs DESTINATION include)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/cmake ${PROJECT_BINARY_DIR}/lib/pkgconfig
    DESTINATION lib)
  install(FILES LICENSE DESTINATION share/eggs)
  install(FILES README.md LICENSE DESTINATION share/doc/eggs)
  install(DIRECTORY docs examples DESTINATION share/doc/eggs
    REGEX "/examples/(art|(.*/)?CMakeLists\\.txt)$" EXCLUDE)

  get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
  foreach(folder ${folders})
    file(RELATIVE_PATH place ${PROJECT_SOURCE_DIR} ${folder})
    if(place MATCHES "^(tools|games)/")
      eggs_install_programs(${folder})
    endif()
    if(place MATCHES "^games/")
      eggs_install_project(${folder})
    endif()
  endforeach()
endfunction()

eggs_install()
