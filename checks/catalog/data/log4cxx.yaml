# Apache log4cxx.
# Read for names that start with: log4cxx
version: 1
namespaces: [log4cxx]
types:
  - {kind: synchronized, names: [log4cxx::Logger]}
functions:
  - {in: [log4cxx::Logger], names: [forcedLog*, log, debug, info, warn, error, fatal], does: [logs]}
  - {in: [log4cxx::MDC], names: [get], does: [gets-context], context: MDC, object: 1}
  - {in: [log4cxx::MDC], names: [<constructor>, put], does: [sets-context], context: MDC, object: 1}
  - {in: [log4cxx::MDC], names: [remove], does: [clears-context], context: MDC, object: 1}
  - {in: [log4cxx::MDC], names: [clear], does: [clears-context], context: MDC}
  - {in: [log4cxx::NDC], names: [get, peek], does: [gets-context], context: NDC}
  - {in: [log4cxx::NDC], names: [<constructor>, push, inherit], does: [sets-context], context: NDC}
  - {in: [log4cxx::NDC], names: [pop, clear, remove], does: [clears-context], context: NDC}
