include_directories(..)

# An index is valid only for the analysis that wrote it, so it carries a digest
# of that analysis's sources.
file(GLOB_RECURSE digested CONFIGURE_DEPENDS
  ../*)
add_custom_command(OUTPUT SourceDigest.h
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${digested}" -DOUTPUT=SourceDigest.h
    -P ${CMAKE_CURRENT_SOURCE_DIR}/SourceDigest.cmake
  DEPENDS ${digested}
  VERBATIM)

add_library(ThimbleIndex STATIC
  Index.cpp IndexWriter.cpp Input.cpp Records.cpp BlobTable.cpp SourceDigest.h)
target_include_directories(ThimbleIndex PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ThimbleIndex PUBLIC ThimbleAnalysis ThimbleSupport)
