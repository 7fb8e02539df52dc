// A library's pool, which the catalogue describes.
// REQUIRES: soci
// RUN: %check_thimble %s %t --checks=thimble-connection-pool-exhaustion

#include <soci/connection-pool.h>
#include <soci/session.h>

void nested(soci::connection_pool &pool) {
  soci::session first(pool);
  soci::session second(pool); // warning: waits for a second connection from the pool
}
void sequential(soci::connection_pool &pool) {
  { soci::session first(pool); }
  soci::session second(pool);
}
void nestedLeases(soci::connection_pool &pool) {
  std::size_t first = pool.lease();
  pool.give_back(pool.lease()); // warning: second connection
  pool.give_back(first);
}
void sequentialLeases(soci::connection_pool &pool) {
  pool.give_back(pool.lease());
  pool.give_back(pool.lease());
}
