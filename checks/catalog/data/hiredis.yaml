# hiredis.
# Read for names that start with: redis
version: 1
functions:
  - {names: [redisConnect], blocks: database, object: result, needs-timeout: redisConnectWithTimeout}
  - {names: [redisConnectWithTimeout, redisConnectUnix], blocks: database, object: result}
  - {names: [redisReconnect], blocks: database}
  - {names: [redisCommand, redisvCommand, redisCommandArgv, redisGetReply], blocks: database, needs-timeout: redisSetTimeout}
  - {names: [redisSetTimeout], sets-timeouts: [redisSetTimeout]}
  # The options usually hold a command timeout.
  - {names: [redisConnectWithOptions], blocks: database, object: result, sets-timeouts: [redisSetTimeout]}
  - {names: [redisConnectNonBlock, redisConnectUnixNonBlock], does: [makes-non-blocking], object: result}
  - {names: [redisAsyncCommand, redisAsyncCommandArgv], does: [handles-event], callable: 2}
