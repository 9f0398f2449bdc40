cmake_minimum_required(VERSION 3.22)

file(STRINGS include/eggs/core/base.h version_line REGEX "define EGGS_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(eggs VERSION ${version} LANGUAGES C)

option(EGGS_WERROR "Treat warnings as errors" OFF)
option(EGGS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(EGGS_EXTRAS "Build the games, examples and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(EGGS_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/compiler.cmake)
include(cmake/targets.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

add_library(eggs INTERFACE)
add_library(eggs::eggs ALIAS eggs)

eggs_add_folders(src/* tools/*)
if(EGGS_EXTRAS)
  eggs_add_folders(games/* examples bench)
endif()
if(EGGS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
