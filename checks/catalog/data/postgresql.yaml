# libpq and libpqxx.
# Read for names that start with: PQ pqxx
version: 1
namespaces: [pqxx]
types:
  - {base: std::runtime_error, names: [pqxx::failure]}
  - {base: pqxx::failure, names: [pqxx::broken_connection, pqxx::sql_error]}
functions:
  # PQgetResult is left out: after PQisBusy it does not wait.
  - {names: [PQconnectdb*, PQsetdbLogin, PQreset, PQping*, PQprepare, PQcancel], blocks: database}
  - {names: [PQexec*], blocks: database, needs-timeout: statement_timeout}
  - {in: [pqxx::connection, pqxx::basic_connection_base], names: [<constructor>], blocks: database, throws: pqxx::broken_connection}
  - {in: [pqxx::transaction_base], names: [exec*, query*, commit], blocks: database, needs-timeout: statement_timeout, throws: pqxx::sql_error}
