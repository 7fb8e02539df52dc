// REQUIRES: mysql
// RUN: catalog-coverage mysql.yaml --source %s -- -w

#include <mariadb/mysql.h>

void calls(MYSQL *db, MYSQL_STMT *statement, const char *s) {
  mysql_options(db, MYSQL_OPT_READ_TIMEOUT, s); mysql_options(db, MYSQL_OPT_CONNECT_TIMEOUT, s);
  mysql_real_connect(db, s, s, s, s, 0, s, 0); mysql_select_db(db, s); mysql_ping(db);
  mysql_query(db, s); mysql_real_query(db, s, 1); mysql_store_result(db);
  mysql_stmt_prepare(statement, s, 1); mysql_stmt_execute(statement); mysql_stmt_store_result(statement);
  mysql_commit(db); mysql_rollback(db);
}
