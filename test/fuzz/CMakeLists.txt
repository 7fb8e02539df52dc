# libFuzzer targets for the files that Thimble reads: fuzz-facts, fuzz-index,
# fuzz-baseline and fuzz-catalog. Linking one needs Clang and its runtime
# libraries. Each compiles its reader again, with instrumentation.
function(add_fuzzer name harness)
  # Always compiled, so that it keeps up with the reader.
  add_library(${name}-harness OBJECT ${harness})
  target_include_directories(${name}-harness PRIVATE ${PROJECT_SOURCE_DIR}/tools/thimble)

  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE reader)
  add_executable(${name} EXCLUDE_FROM_ALL Fuzzer.cpp ${reader})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/tools/thimble ${PROJECT_BINARY_DIR}/checks/index)
  set(instrument -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_compile_options(${name} PRIVATE ${instrument} -gline-tables-only -UNDEBUG)
  target_link_options(${name} PRIVATE ${instrument})
  target_link_libraries(${name} PRIVATE ${name}-harness ThimbleIndex LLVM)
endfunction()

add_fuzzer(fuzz-facts Facts.cpp checks/ir/Serialization.cpp checks/ir/Linkage.cpp)
add_fuzzer(fuzz-index Index.cpp
  checks/index/BlobTable.cpp checks/index/Index.cpp checks/index/Input.cpp
  checks/index/Records.cpp)
add_fuzzer(fuzz-baseline Baseline.cpp checks/baseline/Baseline.cpp)
add_fuzzer(fuzz-catalog Catalog.cpp checks/catalog/CatalogFile.cpp)
