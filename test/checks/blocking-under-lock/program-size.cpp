// The size of the program has no effect on the findings.
// RUN: %check_thimble %s %t -- -DSIZE=100
// RUN: %check_thimble %s %t -- -DSIZE=1

#include <map>
#include <mutex>
#include <sqlite3.h>
#include <thread>
#include <unistd.h>

template <int N> void bulk() { bulk<N - 1>(); }
template <> void bulk<0>() {}

struct Service {
  void takeTurns();
  void fillCache();
  void unused();
  void used();
  void count();
  std::mutex turns, cacheMutex, counterMutex;
  std::map<int, int> cache;
};
void Service::takeTurns() {
  std::lock_guard lock(turns);
  sleep(1); // warning: 'sleep'
}
void Service::fillCache() {
  std::lock_guard lock(cacheMutex);
  cache[0] = sleep(1); // warning: 'sleep' is called
}
void Service::unused() {
  std::lock_guard lock(counterMutex);
  sleep(1); // low: sleep
}
void Service::used() {
  std::lock_guard lock(counterMutex);
  sleep(1); // warning: 'sleep' is called
}
void Service::count() { std::lock_guard lock(counterMutex); }

std::mutex workersMutex;
void countWorkers() { std::lock_guard lock(workersMutex); }
struct Bystander {
  void run() { thread = std::thread([] { getpid(); }); }
  void finish() { thread.join(); }
  std::thread thread;
} bystander;
struct Rival {
  void run() { thread = std::thread([] { countWorkers(); }); }
  void finish() { thread.join(); }
  std::thread thread;
} rival;
void replace() {
  std::lock_guard lock(workersMutex);
  bystander.finish(); // warning: 'Bystander::finish'
  rival.finish(); // warning: 'Rival::finish' can block
}

void save(sqlite3_stmt *row) {
  std::lock_guard lock(workersMutex);
  sqlite3_step(row); // low: 'sqlite3_step' can block
}
void saveAll(sqlite3_stmt *row, int players) {
  std::lock_guard lock(workersMutex);
  for (int i = 0; i < players; ++i)
    sqlite3_step(row); // low: 'sqlite3_step'
}

Service service;
int main() {
  bulk<SIZE>();
  bystander.run();
  rival.run();
  for (int i = 0; i < 2; ++i)
    std::thread([] {
      service.takeTurns();
      service.fillCache();
      service.used();
      service.count();
    }).detach();
  replace();
  save(nullptr);
  saveAll(nullptr, getpid());
}
