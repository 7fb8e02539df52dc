// REQUIRES: soci
// RUN: catalog-coverage soci.yaml --source %s -- -w

#include <soci/soci.h>

void calls(soci::connection_pool &pool, soci::statement &statement, const char *s, soci::soci_error &) {
  std::size_t index = pool.lease();
  pool.try_lease(index, 100);
  pool.give_back(index);
  soci::session pooled(pool), db(s);
  db << s; db.open(s); db.reconnect(); db.begin(); db.commit(); db.rollback();
  statement.execute(); statement.fetch();
  soci::transaction(db).commit();
}
