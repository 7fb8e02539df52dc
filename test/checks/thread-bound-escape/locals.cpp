// Tasks that can outlive a local which they refer to.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <atomic>
#include <latch>
#include <pthread.h>
#include <stdexcept>

using namespace std::chrono_literals;

struct Session {
  ~Session() { rows.clear(); }
  void save() { rows.push_back(1); }
  std::vector<int> rows;
};

namespace never_joined {
using Workers = Pool<struct Tag>;
void byReference(Workers &pool) {
  Session session; // note: 'session' is declared here
  pool.post([&] { session.save(); }); // warning: the task refers to local 'session', and can still be running when its scope ends
} // note: 'session' is destroyed here
void byPointer(Workers &pool) {
  Session session;
  Session *current = &session;
  pool.post([current] { current->save(); }); // warning: local 'session'
}
void ownedHere(Workers &pool) {
  auto session = std::make_unique<Session>();
  pool.post([raw = session.get()] { raw->save(); }); // warning: local 'session'
}
void shared(Workers &pool) {
  auto session = std::make_shared<Session>();
  pool.post([session] { session->save(); });
}
void opensItsOwn(Workers &pool) {
  pool.post([] { Session().save(); });
}
void longLived(Workers &pool) {
  static Session session;
  pool.post([&] { session.save(); });
}
} // namespace never_joined

namespace threads {
void saveAll(Session &session) { session.save(); }
void detached() {
  Session session;
  std::thread([&session] { session.save(); }).detach(); // warning: local 'session'
}
void detachedWithRef() {
  Session session;
  std::thread(saveAll, std::ref(session)).detach(); // warning: local 'session'
}
void readAll(const Session &session) { (void)session.rows.size(); }
void detachedWithCopy() {
  Session session;
  std::thread(readAll, session).detach();
}
void joined() {
  Session session;
  std::thread worker([&] { session.save(); });
  if (worker.joinable())
    worker.join();
}
void joinedByItsDestructor() {
  Session session;
  std::jthread worker([&] { session.save(); });
}
void futureWaits() {
  Session session;
  auto done = std::async(std::launch::async, [&] { session.save(); });
  done.wait_for(1s);
}
void joinsAll() {
  Session session;
  std::vector<std::thread> workers;
  for (int i = 0; i < 4; ++i)
    workers.emplace_back([&] { session.save(); });
  for (std::thread &each : workers)
    each.join();
}
void *serve(void *client) { return *static_cast<int *>(client) ? client : nullptr; }
void startCanFail(int client) {
  pthread_t thread;
  if (pthread_create(&thread, nullptr, serve, &client) != 0)
    return;
  pthread_join(thread, nullptr);
}
void joinsIfStarted(int client, bool inParallel) {
  pthread_t thread;
  if (inParallel)
    pthread_create(&thread, nullptr, serve, &client);
  if (inParallel)
    pthread_join(thread, nullptr);
}
void *serveNumber(void *client) { return (long)client ? client : nullptr; }
void byValue(long client) {
  pthread_t thread;
  void *argument = (void *)client;
  pthread_create(&thread, nullptr, serveNumber, argument);
}
void acceptLoop(int next) {
  for (;;) {
    int client = ++next; // note: the next iteration reuses its storage
    pthread_t thread;
    pthread_create(&thread, nullptr, serve, &client); // warning: local 'client'
  }
}
} // namespace threads

namespace waits {
using Workers = Pool<struct Tag>;
void future(Workers &pool) {
  Session session;
  pool.submit([&] { session.save(); }).get();
}
void latch(Workers &pool) {
  std::latch done(1);
  pool.post([&] { done.count_down(); });
  done.wait();
}
void spins(Workers &pool) {
  std::atomic<bool> done = false;
  pool.post([&] { done = true; });
  while (!done)
    std::this_thread::yield();
}
void timed(Workers &pool) {
  Session session;
  auto done = pool.submit([&] { session.save(); }); // warning: local 'session'
  done.wait_for(1s); // note: 'wait_for' can time out while the task runs
}
void timedThenJoined(Workers &pool) {
  Session session;
  auto done = pool.submit([&] { session.save(); });
  if (done.wait_for(1s) == std::future_status::ready)
    return;
  done.wait();
}
void returnsEarly(Workers &pool, bool isUrgent) {
  Session session;
  auto done = pool.submit([&] { session.save(); }); // warning: local 'session'
  if (isUrgent)
    return;
  done.get();
}
void validate(int id) {
  if (id < 0)
    throw std::invalid_argument("id"); // note: 'validate' throws here
}
void throwsFirst(Workers &pool, int id) {
  Session session;
  auto done = pool.submit([&] { session.save(); }); // warning: when an exception destroys it
  validate(id);
  done.get();
}
void localPool() {
  Session session;
  Workers pool;
  pool.post([&] { session.save(); });
}
} // namespace waits

namespace through_a_helper {
using Workers = Pool<struct Tag>;
void saveLater(Workers &pool, Session &session) {
  pool.post([&session] { session.save(); }); // note: the task is submitted here
}
void handle(Workers &pool) {
  Session session;
  saveLater(pool, session); // warning: local 'session'
}
struct Service {
  void handle() { saveLater(pool, session); }
  Session session;
  Workers pool;
};
} // namespace through_a_helper

int main() {
  Session session;
  std::thread([&] { session.save(); }).detach();
}
