// REQUIRES: hiredis
// RUN: catalog-coverage hiredis.yaml --source %s \
// RUN:   --absent 'redisConnectWithOptions' -- -w

#include <hiredis/hiredis.h>
#include <hiredis/async.h>

void calls(redisContext *c, const char *s, struct timeval limit, va_list rest) {
  redisConnect(s, 1); redisConnectWithTimeout(s, 1, limit); redisConnectUnix(s); redisReconnect(c);
  redisSetTimeout(c, limit);
  redisCommand(c, s); redisvCommand(c, s, rest); redisCommandArgv(c, 1, &s, 0); redisGetReply(c, 0);
}

void asynchronous(void *p) {
  redisConnectNonBlock(p, 1); redisConnectUnixNonBlock(p); redisAsyncCommand(p, p, p, p);
  redisAsyncCommandArgv(p, p, p, 1, p, p);
}
