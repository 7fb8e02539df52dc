add_executable(catalog-coverage EXCLUDE_FROM_ALL support/Coverage.cpp)
target_link_libraries(catalog-coverage PRIVATE ThimbleExtract ThimblePointer clang-cpp LLVM)
target_compile_definitions(catalog-coverage PRIVATE
  THIMBLE_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
