# Turns a build's compile command into Clang's, for every program here.
add_library(ThimbleCommand STATIC CompilerQuery.cpp CompilerRegistry.cpp
  Flags.cpp Invocation.cpp Source.cpp Translation.cpp)
target_include_directories(ThimbleCommand PUBLIC ..)
target_compile_definitions(ThimbleCommand PRIVATE
  THIMBLE_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
target_link_libraries(ThimbleCommand PUBLIC ThimbleSupport clang-cpp LLVM)

add_executable(thimble-tidy TidyLauncher.cpp)
target_link_libraries(thimble-tidy PRIVATE ThimbleCommand)
