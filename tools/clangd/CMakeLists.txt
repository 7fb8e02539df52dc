# Debian's clangd libraries are built with the remote index, and name its
# dependencies' targets.
set(missing "")
if(NOT TARGET clangdMain)
  set(missing "clangd's libraries")
elseif(TARGET clangdRemoteIndexProto)
  find_package(Protobuf QUIET)
  find_program(THIMBLE_GRPC_PLUGIN grpc_cpp_plugin)
  if(Protobuf_FOUND AND THIMBLE_GRPC_PLUGIN)
    find_package(gRPC CONFIG QUIET)
  endif()
  if(gRPC_FOUND)
    set_target_properties(gRPC::grpc++ protobuf::libprotobuf
      PROPERTIES IMPORTED_GLOBAL TRUE)
  else()
    set(missing "gRPC and Protobuf")
  endif()
endif()
if(missing)
  message(STATUS "thimble-clangd will not be built: it needs ${missing}")
  return()
endif()

add_executable(thimble-clangd CommandTranslation.cpp
  IndexRefresher.cpp KeepBodies.cpp Main.cpp)
target_sources(thimble-clangd PRIVATE Presentation.cpp)
add_dependencies(thimble-clangd thimble)

set(is_fast_check _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
target_compile_definitions(thimble-clangd PRIVATE
  IS_FAST_CHECK="${is_fast_check}")
target_link_options(thimble-clangd PRIVATE LINKER:--wrap=${is_fast_check})

set(diagnostics_to_json _ZN5clang6clangd6toJSONERKNS0_24PublishDiagnosticsParamsE)
target_compile_definitions(thimble-clangd PRIVATE
  DIAGNOSTICS_TO_JSON="${diagnostics_to_json}")
target_link_options(thimble-clangd PRIVATE LINKER:--wrap=${diagnostics_to_json})

# Diagnostics link to the manual, relative to the program.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc/thimble)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs
  ${PROJECT_BINARY_DIR}/share/doc/thimble/docs SYMBOLIC)

set(mangle_command
  _ZNK5clang6clangd14CommandManglerclERNS_7tooling14CompileCommandEN4llvm9StringRefE)
target_compile_definitions(thimble-clangd PRIVATE MANGLE_COMMAND="${mangle_command}")
target_link_options(thimble-clangd PRIVATE LINKER:--wrap=${mangle_command})

# The refactorings register themselves: nothing refers to them.
target_link_libraries(thimble-clangd PRIVATE ThimbleChecks ThimbleCommand
  -Wl,--whole-archive $<TARGET_FILE:clangDaemonTweaks> -Wl,--no-whole-archive
  clangdMain clang-cpp LLVM)
