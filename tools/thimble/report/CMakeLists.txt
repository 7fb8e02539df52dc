# The manual's check pages are compiled in, for `thimble explain` and SARIF.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(table "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  file(READ ${page} text)
  string(APPEND table "THIMBLE_PAGE(\"thimble-${name}\", R\"page(${text})page\")\n")
endforeach()
file(CONFIGURE OUTPUT CheckPages.inc CONTENT "@table@" @ONLY)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Report.html)
file(READ Report.html template)
file(CONFIGURE OUTPUT HtmlTemplate.inc CONTENT "R\"html(@template@)html\"\n" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ThimbleReport STATIC ${sources})
target_include_directories(ThimbleReport PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(ThimbleReport PRIVATE THIMBLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ThimbleReport PRIVATE ThimbleCommand
  ThimbleBaseline ThimbleConfiguration ThimbleIndex clangTidy clang-cpp LLVM)
