# The MySQL and MariaDB C clients.
# Read for names that start with: mysql_
version: 1
functions:
  - {names: [mysql_options], when: [{has: MYSQL_OPT_READ_TIMEOUT}], sets-timeouts: [MYSQL_OPT_READ_TIMEOUT]}
  - {names: [mysql_options], when: [{has: MYSQL_OPT_CONNECT_TIMEOUT}], sets-timeouts: [MYSQL_OPT_CONNECT_TIMEOUT]}
  - {names: [mysql_real_connect], blocks: database, needs-timeout: MYSQL_OPT_CONNECT_TIMEOUT}
  - names: [mysql_query, mysql_real_query, mysql_store_result, mysql_select_db, mysql_stmt_prepare, mysql_stmt_execute,
            mysql_stmt_store_result, mysql_commit, mysql_rollback, mysql_ping]
    blocks: database
    needs-timeout: MYSQL_OPT_READ_TIMEOUT
