# SOCI.
# Read for names that start with: soci
version: 1
namespaces: [soci]
types:
  - {kind: synchronized, names: [soci::connection_pool]}
  - {base: std::runtime_error, names: [soci::soci_error]}
functions:
  - {names: [soci::session::<constructor>], when: [{type: connection_pool}], blocks: pool}
  - {names: [soci::connection_pool::lease], blocks: pool}
  - {names: [soci::connection_pool::try_lease], unless: [{argument: 2, zero: true}], does: [tries], blocks: pool}
  - {names: [soci::connection_pool::give_back], does: [gives-permit]}
  - {names: [soci::session::<constructor>], unless: [{arguments: 0}], blocks: database, throws: soci::soci_error}
  # 'sql << query' runs when the statement ends; the operator stands for it, since it names the session.
  - {in: [soci::session], names: [operator<<, open, reconnect, begin, commit, rollback], blocks: database, throws: soci::soci_error}
  - {in: [soci::statement], names: [execute, fetch], blocks: database, throws: soci::soci_error}
  - {names: [soci::transaction::commit], blocks: database, throws: soci::soci_error}
