# The system's Python is the one that has the distribution's packages.
find_program(THIMBLE_PYTHON python3 HINTS /usr/bin)
find_program(THIMBLE_LIT NAMES lit lit.py NAMES_PER_DIR
  HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit)
if(NOT THIMBLE_LIT OR NOT THIMBLE_PYTHON)
  message(STATUS "No check-thimble target: it needs Python 3 and lit "
    "(llvm-${LLVM_VERSION_MAJOR}-tools)")
  return()
endif()

add_subdirectory(fuzz)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# Keeps the project's own lint settings away from the tests' scratch folders.
configure_file(.clang-tidy .clang-tidy COPYONLY)

add_custom_target(check-thimble
  COMMAND ${THIMBLE_PYTHON} ${THIMBLE_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR}
  COMMENT "Running the tests"
  USES_TERMINAL)
add_subdirectory(catalog)
foreach(program catalog-coverage ThimbleModule thimble thimble-clangd)
  if(TARGET ${program})
    add_dependencies(check-thimble ${program})
  endif()
endforeach()
