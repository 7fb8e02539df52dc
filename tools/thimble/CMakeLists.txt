add_subdirectory(report)

# Cached facts are valid for any build that makes and stores them the same way,
# whatever its catalogue and rules.
set(checks ${PROJECT_SOURCE_DIR}/checks)
file(GLOB digested CONFIGURE_DEPENDS
  ${checks}/extract/* ${checks}/ir/* ${checks}/index/Input.*
  ../command/Invocation.* parse/* load/Bundle.* load/Cache.*
  report/AnalysisResults.*)
add_custom_command(OUTPUT SourceDigest.h
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${digested}" -DOUTPUT=SourceDigest.h
    -P ${checks}/index/SourceDigest.cmake
  DEPENDS ${digested}
  VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS *.cpp load/*.cpp parse/*.cpp support/*.cpp)
add_executable(thimble ${sources} SourceDigest.h)
target_include_directories(thimble PRIVATE
  ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(thimble PRIVATE
  THIMBLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(thimble PRIVATE
  ThimbleCommand ThimbleReport ThimbleIndex ThimbleExtract clang-cpp LLVM)
