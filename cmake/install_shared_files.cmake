# Read while installing. It works in a temporary folder, so that `sudo cmake --install` leaves
# nothing of root's in the build.
function(eggs_install_shared_files kind programs)
  execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  execute_process(RESULT_VARIABLE failed
    COMMAND python3 -B ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/write_shared_files.py
      ${kind} ${programs} ${scratch}/share ${ARGN})
  if(NOT failed AND EXISTS ${scratch}/share)
    file(INSTALL ${scratch}/share/ DESTINATION ${CMAKE_INSTALL_PREFIX}/share)
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} PARENT_SCOPE)
  endif()
  file(REMOVE_RECURSE ${scratch})
  if(failed)
    message(FATAL_ERROR "Could not write the files of ${ARGN} under share/")
  endif()
endfunction()
