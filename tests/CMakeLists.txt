# Each folder of C tests becomes one program, test-FOLDER, and each file NAME_test.c or NAME_test.py
# one CTest test, FOLDER/NAME. A folder that needs more to link has a link.cmake, which is read with
# `target` set.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
eggs_link(test-support PUBLIC DEPENDS eggs PACKAGES cmocka)
target_include_directories(test-support PUBLIC . ${PROJECT_SOURCE_DIR}/src)

set(test_environment
  EGGS_BIN=${PROJECT_BINARY_DIR}/bin
  EGGS_SOURCE=${PROJECT_SOURCE_DIR}
  PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support
  PYTHONDONTWRITEBYTECODE=1
  XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache
  MESA_GL_VERSION_OVERRIDE=3.3
  MESA_GLSL_VERSION_OVERRIDE=330
  # LeakSanitizer can crash as it scans the thread-local storage of Mesa's libraries.
  LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt:print_suppressions=0:intercept_tls_get_addr=0
  UBSAN_OPTIONS=print_stacktrace=1)

function(eggs_add_test file)
  string(REGEX REPLACE "_test\\.(c|py)$" "" name ${file})
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
endfunction()

function(eggs_add_test_program target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE test-support)
  include(${CMAKE_CURRENT_SOURCE_DIR}/${folder}/link.cmake OPTIONAL)
endfunction()

file(GLOB_RECURSE c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
foreach(file ${c_tests})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  string(REPLACE "/" "-" target test-${folder})
  if(NOT TARGET ${target})
    eggs_add_test_program(${target} ${folder})
  endif()
  eggs_add_test(${file} ${target} ${name})
endforeach()

file(GLOB_RECURSE python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
foreach(file ${python_tests})
  eggs_add_test(${file} ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/${file} -v)
endforeach()

eggs_add_folders(fuzz steady)
