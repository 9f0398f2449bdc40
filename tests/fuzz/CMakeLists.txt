# Each NAME_fuzz.c becomes the program fuzz-NAME. It starts from the files in seeds/NAME, and
# NAME.cmake, if there is one, is read with `target` set. An ordinary build gives it driver.c and
# runs it briefly as the test fuzz/NAME; tests/soak/fuzz.sh builds it with libFuzzer instead.

option(EGGS_LIBFUZZER "Link the fuzz targets with libFuzzer" OFF)

add_library(fuzz-support STATIC support.c)
eggs_link(fuzz-support PUBLIC DEPENDS eggs)
target_include_directories(fuzz-support PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
if(EGGS_LIBFUZZER)
  target_link_options(fuzz-support INTERFACE -fsanitize=fuzzer)
else()
  target_sources(fuzz-support PRIVATE driver.c)
endif()

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzz.c)
foreach(source ${sources})
  string(REPLACE _fuzz.c "" name ${source})
  set(target fuzz-${name})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE fuzz-support)
  include(${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake OPTIONAL)
  add_dependencies(fuzzers ${target})
  eggs_add_test(fuzz/${name} ${target} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endforeach()
