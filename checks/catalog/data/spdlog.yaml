# spdlog.
# Read for names that start with: spdlog
version: 1
namespaces: [spdlog]
types:
  # Loggers with single-threaded sinks have this type too, and pass for safe.
  - {kind: synchronized, names: [spdlog::logger]}
functions:
  - {in: [spdlog, spdlog::logger], names: [log, trace, debug, info, warn, error, critical], does: [logs]}
  - {names: [spdlog::mdc::get], does: [gets-context], context: spdlog::mdc, object: 1}
  - {names: [spdlog::mdc::put], does: [sets-context], context: spdlog::mdc, object: 1}
  - {names: [spdlog::mdc::remove], does: [clears-context], context: spdlog::mdc, object: 1}
  - {names: [spdlog::mdc::clear], does: [clears-context], context: spdlog::mdc}
