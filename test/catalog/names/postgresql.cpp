// REQUIRES: postgresql
// RUN: catalog-coverage postgresql.yaml --source %s \
// RUN:   --absent 'pqxx::connection,pqxx::basic_connection_base,query*' -- -w -std=c++17

// The connection's class, and the 'query' methods, depend on libpqxx's version.

#include <postgresql/libpq-fe.h>
#include <pqxx/pqxx>

void plain(PGconn *db, PGcancel *cancel, char *s) {
  PQconnectdb(s); PQsetdb(s, s, s, s, s); PQreset(db); PQping(s);
  PQexec(db, s); PQprepare(db, s, s, 0, nullptr); PQcancel(cancel, s, 1);
}

void wrapped(const char *s, pqxx::failure &, pqxx::broken_connection &, pqxx::sql_error &) {
  pqxx::connection db(s);
  pqxx::work transaction(db);
  transaction.exec(s); transaction.commit();
}
