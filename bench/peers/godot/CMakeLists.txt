find_program(GODOT_RUNNER godot3-runner)
find_program(GODOT_XVFB xvfb-run)
if(GODOT_RUNNER AND GODOT_XVFB AND NOT EGGS_SANITIZE)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${PROJECT_BINARY_DIR}/bin/eggs-peer-godot
    SYMBOLIC)
endif()
