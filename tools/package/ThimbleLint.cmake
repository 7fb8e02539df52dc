# thimble_add_lint_target(<name> [ARGS <argument>...] [ON_COMPILE <target>...])
#
# Adds the target <name>, which runs `thimble check ARGS` on the whole project.
# ON_COMPILE also runs clang-tidy with Thimble's module whenever a source of the
# given targets is compiled.
function(thimble_add_lint_target name)
  cmake_parse_arguments(PARSE_ARGV 1 lint "" "" "ARGS;ON_COMPILE")
  if(lint_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "thimble_add_lint_target: unexpected '${lint_UNPARSED_ARGUMENTS}'")
  endif()

  get_target_property(thimble Thimble::thimble IMPORTED_LOCATION)
  _thimble_require_checks("${thimble}" explain)
  add_custom_target(${name}
    COMMAND "${thimble}" check -p "${CMAKE_BINARY_DIR}" ${lint_ARGS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Running Thimble"
    USES_TERMINAL VERBATIM)
  # Deferred, so that it covers the targets that are defined later.
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
    CALL _thimble_export_compile_commands "${CMAKE_SOURCE_DIR}")

  if(lint_ON_COMPILE)
    get_target_property(module Thimble::module IMPORTED_LOCATION)
    get_target_property(llvm Thimble::module THIMBLE_LLVM_VERSION)
    find_program(THIMBLE_CLANG_TIDY NAMES clang-tidy-${llvm} clang-tidy REQUIRED)
    set(command "${THIMBLE_CLANG_TIDY}" "--load=${module}")
    _thimble_require_checks(${command} --list-checks)
    # The launcher translates the compiler's flags and defaults for Clang.
    get_target_property(launcher Thimble::tidy IMPORTED_LOCATION)
    list(PREPEND command "${launcher}")
    set_target_properties(${lint_ON_COMPILE} PROPERTIES
      C_CLANG_TIDY "${command}" CXX_CLANG_TIDY "${command}")
  endif()
endfunction()

# clang-tidy exits with 0 when a module fails to load, so ask for the list.
function(_thimble_require_checks)
  execute_process(COMMAND ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    RESULT_VARIABLE status OUTPUT_VARIABLE listed ERROR_VARIABLE problem)
  if(NOT status EQUAL 0 OR NOT listed MATCHES "(^|\n) *thimble-")
    list(JOIN ARGN " " command)
    message(FATAL_ERROR "No Thimble check is loaded and enabled in: ${command}\n"
      "`thimble init` enables them in .clang-tidy.\n${problem}")
  endif()
endfunction()

function(_thimble_export_compile_commands directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  set_property(TARGET ${targets} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _thimble_export_compile_commands("${child}")
  endforeach()
endfunction()
