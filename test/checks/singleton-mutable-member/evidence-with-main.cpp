// Which threads of a whole program plainly meet.
// RUN: %check_thimble %s %t

#include <mutex>
#include <pthread.h>
#include <sys/socket.h>
#include <thread>

bool chance();
void use(long);

namespace two_starts_in_a_row {
long hits; // warning: 'hits' is modified without synchronisation
void *work(void *) { ++hits; return nullptr; }
void launch() {
  pthread_t first, second;
  pthread_create(&first, nullptr, work, nullptr);
  pthread_create(&second, nullptr, work, nullptr);
}
} // namespace two_starts_in_a_row

namespace second_start_is_a_retry {
long hits;
void *work(void *) { ++hits; return nullptr; }
void launch() {
  pthread_t only;
  if (pthread_create(&only, nullptr, work, nullptr) != 0)
    pthread_create(&only, nullptr, work, nullptr);
}
} // namespace second_start_is_a_retry

namespace kept_or_detached {
long kept;
long detached; // warning: 'detached' is modified without synchronisation
std::thread worker;
void restart() {
  if (worker.joinable())
    worker.join();
  worker = std::thread([] { ++kept; });
}
void spawn() { std::thread([] { ++detached; }).detach(); }
} // namespace kept_or_detached

namespace main_is_far_away {
long near; // low: 'near'
long far;
void work() { ++near, ++far; }
void readFar() { use(far); }
void seldom() { if (chance()) readFar(); }
void watch() {
  use(near);
  if (chance())
    seldom();
}
} // namespace main_is_far_away

namespace fork_handlers {
long forks;
long threads; // low: 'threads'
void inChild() { ++forks; }
void inThread() { ++threads; }
void work() { use(forks + threads); }
void launch() {
  pthread_atfork(nullptr, nullptr, inChild);
  std::thread(inThread).detach();
  std::thread(work).detach();
}
} // namespace fork_handlers

namespace main_loads_once {
std::mutex mutex;
long loaded; // warning: global 'loaded'
long reloaded; // warning: 'reloaded' is
void countLoaded() { ++loaded; }
void countReloaded() { ++reloaded; }
void work() {
  std::lock_guard lock(mutex);
  countLoaded();
  countReloaded();
}
void launch() { std::thread(work).detach(); }
void load() { countLoaded(); }
void reload() { countReloaded(); }
} // namespace main_loads_once

int main() {
  two_starts_in_a_row::launch();
  second_start_is_a_retry::launch();
  fork_handlers::launch();
  main_loads_once::launch();
  std::thread(main_is_far_away::work).detach();
  main_is_far_away::watch();
  if (chance())
    main_loads_once::load();
  while (accept(0, nullptr, nullptr) >= 0) {
    kept_or_detached::restart();
    kept_or_detached::spawn();
    main_loads_once::reload();
  }
}
