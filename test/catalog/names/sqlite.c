// REQUIRES: sqlite
// RUN: catalog-coverage sqlite.yaml --source %s -- -w

#include <sqlite3.h>

void calls(sqlite3 *db, sqlite3_stmt *statement, sqlite3_backup *backup, const char *s) {
  sqlite3_step(statement); sqlite3_exec(db, s, 0, 0, 0); sqlite3_get_table(db, s, 0, 0, 0, 0);
  sqlite3_backup_step(backup, 1); sqlite3_wal_checkpoint(db, s); sqlite3_sleep(1);
}
