# Each directory is a library. It sees its own headers, through a link in the
# build tree, and those of the libraries that it names. An include in the other
# direction does not compile.
set_property(DIRECTORY PROPERTY INCLUDE_DIRECTORIES ${LLVM_INCLUDE_DIRS})

function(add_layer target directory)
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cpp)
  add_library(${target} STATIC ${sources})
  set(include_directory ${CMAKE_CURRENT_BINARY_DIR}/include/${directory})
  file(MAKE_DIRECTORY ${include_directory})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${directory}
    ${include_directory}/${directory} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${include_directory})
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

add_layer(ThimbleSupport support)
add_layer(ThimbleIR ir)
add_layer(ThimbleCatalog catalog ThimbleSupport)
add_layer(ThimbleAST ast ThimbleIR ThimbleCatalog)
add_layer(ThimbleExtract extract ThimbleAST)
add_layer(ThimbleLink link ThimbleIR ThimbleCatalog)
add_layer(ThimbleDataflow dataflow ThimbleLink)
add_layer(ThimblePointer pointer ThimbleDataflow)
add_layer(ThimbleThreads threads ThimblePointer)
add_layer(ThimbleEffects effects ThimbleThreads)
add_layer(ThimbleErrors errors ThimbleEffects)
add_layer(ThimbleResources resources ThimbleErrors)
add_layer(ThimbleDetection detection ThimbleResources)
add_layer(ThimbleDiagnostics diagnostics ThimbleDetection)
add_layer(ThimbleFeatures features ThimbleDiagnostics)
add_layer(ThimbleRules rules ThimbleFeatures)
add_layer(ThimbleRanking ranking ThimbleDiagnostics)
add_layer(ThimbleBaseline baseline ThimbleDiagnostics)
add_layer(ThimbleAnalysis analysis ThimbleRules ThimbleRanking)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ranking/weights.yaml)
file(READ ranking/weights.yaml weights)
file(CONFIGURE OUTPUT ranking/Weights.inc CONTENT "R\"yaml(@weights@)yaml\"" @ONLY)
target_include_directories(ThimbleRanking PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ranking)

file(GLOB catalog_files CONFIGURE_DEPENDS catalog/data/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalog_files})
foreach(path IN LISTS catalog_files)
  file(READ ${path} text)
  cmake_path(GET path FILENAME name)
  string(REGEX MATCH "# Read for names that start with: ([^\r\n]*)" line "${text}")
  string(APPEND catalog_rows
    "{{R\"yaml(${text})yaml\", \"${name}\"}, \"${CMAKE_MATCH_1}\"},\n")
endforeach()
configure_file(catalog/BuiltIn.cpp.in BuiltInCatalog.cpp @ONLY)
target_sources(ThimbleCatalog PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/BuiltInCatalog.cpp)

# These last libraries may include any other.
add_subdirectory(index)
add_subdirectory(tidy)
