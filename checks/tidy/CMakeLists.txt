include_directories(..)

# Nothing here links Clang or LLVM: the program that hosts it supplies them.
add_library(ThimbleConfiguration STATIC Configuration.cpp)
target_link_libraries(ThimbleConfiguration PUBLIC ThimbleAnalysis)

add_library(ThimbleChecks STATIC Checks.cpp Diagnoser.cpp UnitAnalysis.cpp)
target_link_libraries(ThimbleChecks
  PUBLIC ThimbleBaseline ThimbleConfiguration ThimbleExtract ThimbleIndex)

add_library(ThimbleModule MODULE Module.cpp)
set_target_properties(ThimbleModule PROPERTIES OUTPUT_NAME Thimble)
target_link_libraries(ThimbleModule PRIVATE ThimbleChecks)
# With eager binding, a host of another LLVM drops the module before it can
# refuse, and then exits with 0.
target_link_options(ThimbleModule PRIVATE LINKER:-z,lazy)
