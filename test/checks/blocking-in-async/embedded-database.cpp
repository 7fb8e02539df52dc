// A single call to SQLite has a lower confidence than a loop of calls.
// RUN: %check_thimble %s %t

#include <event2/event.h>
#include <event2/http.h>
#include <sqlite3.h>

sqlite3_stmt *statement;
int players;
void lookUp(evhttp_request *, void *) {
  sqlite3_step(statement); // low: 'sqlite3_step' can block
}
void saveAll(evhttp_request *, void *) {
  for (int i = 0; i < players; ++i)
    sqlite3_step(statement); // warning: 'sqlite3_step' can block {{.*}}(medium confidence)
}

int main() {
  event_base *base = event_base_new();
  evhttp *server = evhttp_new(base);
  evhttp_set_cb(server, "/player", lookUp, nullptr);
  evhttp_set_cb(server, "/save", saveAll, nullptr);
  return event_base_dispatch(base);
}
