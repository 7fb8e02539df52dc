// REQUIRES: drogon
// RUN: catalog-coverage drogon.yaml --source %s -- -w -std=c++20

#include <drogon/IOThreadStorage.h>
#include <drogon/WebSocketController.h>
#include <drogon/drogon.h>
#include <trantor/utils/ConcurrentTaskQueue.h>
using namespace drogon;

struct Any;
void types(HttpController<Any> &, HttpSimpleController<Any> &, WebSocketController<Any> &, HttpFilter<Any> &,
           HttpMiddleware<Any> &, Mutex &, CacheMap<int, int> &, Session &, IOThreadStorage<int> &,
           orm::Failure &) {}

void http(HttpClient &client, HttpRequestPtr request) {
  auto handler = [](const HttpRequestPtr &, std::function<void(const HttpResponsePtr &)> &&) {};
  app().registerHandler("/", std::move(handler)); app().registerHandlerViaRegex("/", std::move(handler));
  client.sendRequest(request); client.sendRequest(request, [](ReqResult, const HttpResponsePtr &) {});
}

void data(orm::DbClient &db, nosql::RedisClient &redis, Task<> (*task)()) {
  db.execSqlSync(""); db.newTransaction();
  redis.execCommandSync([](const nosql::RedisResult &) { return 1; }, "");
  sync_wait(task()); async_run([task] { return task(); });
}

void loops(trantor::ConcurrentTaskQueue &queue, trantor::EventLoop &loop, std::function<void()> work) {
  queue.runTaskInQueue(work); queue.syncTaskInQueue(work); queue.getTaskCount();
  loop.runInLoop(work); loop.queueInLoop(work); loop.runAt({}, work); loop.runAfter(1, work); loop.runEvery(1, work);
  loop.loop(); loop.isInLoopThread(); loop.assertInLoopThread();
}
