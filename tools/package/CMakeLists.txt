include(CMakePackageConfigHelpers)

set(programs thimble thimble-tidy)
if(TARGET thimble-clangd)
  list(APPEND programs thimble-clangd)
endif()
# LLVM's libraries need not be where the loader looks. A separate build path
# would end in an empty entry, which means the current directory.
set_target_properties(${programs} PROPERTIES
  INSTALL_RPATH ${LLVM_LIBRARY_DIR} BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ${programs} DESTINATION bin)
install(TARGETS ThimbleModule DESTINATION lib)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tools/include/ DESTINATION include)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/thimble OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/thimble
  PATTERN "build*" EXCLUDE)

configure_package_config_file(ThimbleConfig.cmake.in ThimbleConfig.cmake
  INSTALL_DESTINATION lib/cmake/Thimble
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(ThimbleConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES
  ${CMAKE_CURRENT_BINARY_DIR}/ThimbleConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/ThimbleConfigVersion.cmake
  ThimbleLint.cmake
  DESTINATION lib/cmake/Thimble)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME thimble)
set(CPACK_PACKAGE_CONTACT "The Thimble project")
set(CPACK_PACKAGE_VENDOR "The Thimble project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
  "Finds the C and C++ concurrency mistakes that show under load")
set(CPACK_PACKAGE_DESCRIPTION
  "A whole-program linter, a clang-tidy module and a clangd with the same checks.")
set(CPACK_PACKAGE_FILE_NAME
  thimble-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps misses Debian's libLLVM, and no library brings along Clang's
# own headers, such as <stddef.h>.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libllvm${LLVM_VERSION_MAJOR}, libclang-common-${LLVM_VERSION_MAJOR}-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-tidy-${LLVM_VERSION_MAJOR}, git")
include(CPack)
