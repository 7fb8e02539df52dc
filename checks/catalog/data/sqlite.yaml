# SQLite.
# Read for names that start with: sqlite3_
version: 1
functions:
  - {names: [sqlite3_step, sqlite3_exec, sqlite3_get_table, sqlite3_backup_step, sqlite3_wal_checkpoint*], blocks: database, does: [embedded]}
  - {names: [sqlite3_sleep], blocks: sleep}
