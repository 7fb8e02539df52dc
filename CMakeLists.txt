cmake_minimum_required(VERSION 4.4)
project(Thimble VERSION 0.1.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Thimble requires GCC 16, but ${CMAKE_CXX_COMPILER} is "
    "version ${CMAKE_CXX_COMPILER_VERSION}. Set CXX, and use a new build directory.")
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

set(THIMBLE_LLVM_VERSION 22 CACHE STRING "Major version of LLVM to build for")
find_package(Clang REQUIRED CONFIG
  HINTS /usr/lib/llvm-${THIMBLE_LLVM_VERSION}/lib/cmake/clang)

include_directories(${PROJECT_SOURCE_DIR}/checks)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options(-fno-rtti)
endif()

# The module runs in a clang-tidy that has already loaded LLVM's libstdc++, which
# can be older than the compiler's. Link that library, and take only the symbols
# that it lacks from the compiler's archive.
execute_process(COMMAND ldd ${LLVM_LIBRARY_DIR}/libLLVM.so OUTPUT_VARIABLE libraries)
string(REGEX MATCH "/[^ ]*/libstdc[+][+][^ ]*" runtime "${libraries}")
set(THIMBLE_LIBSTDCXX "${runtime}" CACHE FILEPATH "The oldest libstdc++ to run with")
if(THIMBLE_LIBSTDCXX)
  add_link_options(LINKER:--exclude-libs,libstdc++.a)
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " \"${THIMBLE_LIBSTDCXX}\" -l:libstdc++.a")
endif()

include(test/Sanitizers.cmake)

add_subdirectory(checks)
add_subdirectory(tools/command)
add_subdirectory(tools/thimble)
add_subdirectory(tools/clangd)
add_subdirectory(tools/completion)
add_subdirectory(tools/package)

# Last, so that it sees every program.
add_subdirectory(test)
