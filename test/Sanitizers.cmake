# -DTHIMBLE_SANITIZE=ON builds with AddressSanitizer and UndefinedBehaviorSanitizer,
# and check-thimble then runs the suite under them.
option(THIMBLE_SANITIZE "Build with ASan and UBSan (needs Clang)" OFF)
if(NOT THIMBLE_SANITIZE)
  return()
endif()

# The runtime is shared because the module's host, stock clang-tidy, has none.
execute_process(
  COMMAND ${CMAKE_CXX_COMPILER}
    -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
  OUTPUT_VARIABLE THIMBLE_SANITIZER_RUNTIME OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT EXISTS ${THIMBLE_SANITIZER_RUNTIME})
  message(FATAL_ERROR "THIMBLE_SANITIZE needs Clang and its runtime libraries")
endif()
cmake_path(GET THIMBLE_SANITIZER_RUNTIME PARENT_PATH runtime_directory)

set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(${sanitize} -gline-tables-only -D_GLIBCXX_ASSERTIONS)
add_link_options(${sanitize} -shared-libsan LINKER:-rpath,${runtime_directory})

file(CONFIGURE OUTPUT bin/clang-tidy CONTENT [[#!/bin/sh
LD_PRELOAD='@THIMBLE_SANITIZER_RUNTIME@' exec '@LLVM_TOOLS_BINARY_DIR@/clang-tidy' "$@"
]] @ONLY)
file(CHMOD ${PROJECT_BINARY_DIR}/bin/clang-tidy
  PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
