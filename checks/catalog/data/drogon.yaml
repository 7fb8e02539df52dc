# Drogon, and its network library trantor.
# Read for names that start with: drogon trantor
version: 1
namespaces: [drogon, trantor]
types:
  - kind: service
    names: [drogon::HttpController, drogon::HttpSimpleController, drogon::WebSocketController, drogon::HttpFilter, drogon::HttpMiddleware]
  - {kind: async-mutex, names: [drogon::Mutex]}
  - {kind: synchronized, names: [drogon::CacheMap, drogon::Session, drogon::orm::DbClient, drogon::nosql::RedisClient]}
  - {kind: per-thread, names: [drogon::IOThreadStorage]}
  - {kind: event-loop, names: [trantor::EventLoop]}
  - {kind: pool, names: [trantor::ConcurrentTaskQueue]}
  - {base: drogon::orm::DrogonDbException, names: [drogon::orm::Failure]}
functions:
  - {in: [drogon::HttpAppFramework], names: [registerHandler, registerHandlerViaRegex], does: [handles-request], callable: 2}
  - {names: [drogon::HttpClient::sendRequest], when: [{callable: true}], does: [handles-completion]}
  - {names: [drogon::HttpClient::sendRequest], blocks: http}
  - {in: [drogon::orm::DbClient], names: [execSqlSync], blocks: database, throws: drogon::orm::Failure}
  - {names: [drogon::orm::DbClient::newTransaction], blocks: pool}
  - {names: [drogon::nosql::RedisClient::execCommandSync], blocks: database}
  - {names: [drogon::sync_wait], blocks: thread}
  - {names: [drogon::async_run], does: [spawns-coroutine], errors: terminate}
  - {names: [trantor::ConcurrentTaskQueue::runTaskInQueue], does: [submits, unbounded], errors: terminate}
  - {names: [trantor::ConcurrentTaskQueue::getTaskCount], does: [counts]}
  - {names: [trantor::TaskQueue::syncTaskInQueue], blocks: thread}
  - {in: [trantor::EventLoop], names: [runInLoop, queueInLoop], does: [handles-event]}
  - {in: [trantor::EventLoop], names: [runAt, runAfter, runEvery], does: [handles-timer]}
  - {names: [trantor::EventLoop::loop], does: [polls], blocks: thread}
  - {names: [trantor::EventLoop::isInLoopThread, trantor::EventLoop::assertInLoopThread], does: [identifies-thread]}
