// Blocking calls in the callbacks of the project's own loops and schedulers.
// RUN: %check_thimble %s %t

#include <condition_variable>
#include <functional>
#include <map>
#include <netdb.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace stored_callbacks {
struct Loop {
  void run() {
    for (epoll_event ready[16];;)
      for (int i = epoll_wait(poller, ready, 16, -1); i-- > 0;)
        callbacks[ready[i].data.fd](); // note: an event loop runs a lambda in 'serve' from here
  }
  void watch(int fd, std::function<void()> callback) { callbacks[fd] = std::move(callback); }
  std::map<int, std::function<void()>> callbacks;
  int poller;
};
void serve(Loop &loop, int client, const sockaddr *backend) {
  loop.watch(client, [] { gethostbyname("backend"); }); // warning: can block on a DNS lookup in an event loop callback
  loop.watch(client, [client] {
    char request[64];
    recv(client, request, sizeof request, 0);
  });
  loop.watch(client, [backend] {
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    connect(fd, backend, sizeof *backend); // warning: 'connect' can block on the network
  });
  loop.watch(client, [] { std::thread([] { sleep(1); }).detach(); });
}
} // namespace stored_callbacks

namespace plain_handlers {
void onClient(int) { sleep(1); } // warning: in an event loop callback
void run(pollfd *all, int count) {
  while (poll(all, count, -1) >= 0)
    for (int i = 0; i < count; ++i)
      if (all[i].revents)
        onClient(all[i].fd);
}
} // namespace plain_handlers

namespace one_connection {
void onLine(char) { sleep(1); }
void run(pollfd peer) {
  for (char line[8]; poll(&peer, 1, -1) > 0;)
    for (char each : line)
      onLine(each);
}
} // namespace one_connection

namespace scheduler {
using Clock = std::chrono::steady_clock;
struct Scheduler {
  void at(Clock::time_point due, std::function<void()> job) { jobs.emplace(due, std::move(job)); }
  void run() {
    for (std::unique_lock lock(mutex);;) {
      changed.wait_until(lock, jobs.begin()->first);
      auto job = std::move(jobs.begin()->second);
      jobs.erase(jobs.begin());
      job(); // note: a timer runs a lambda
    }
  }
  std::multimap<Clock::time_point, std::function<void()>> jobs;
  std::mutex mutex;
  std::condition_variable changed;
};
void scheduleJobs(Scheduler &timers) {
  timers.at(Clock::now(), [] { system("backup"); }); // warning: can block on another process in a timer callback
  timers.at(Clock::now(), [] { getpid(); });
}
} // namespace scheduler

namespace one_source_of_events {
struct Database {
  virtual void query() { sleep(1); }
};
struct Watcher {
  void run() {
    for (fd_set ready; select(fd + 1, &ready, nullptr, nullptr, nullptr) > 0;)
      for (int change = 0; change < 8; ++change)
        database->query();
  }
  Database *database;
  int fd;
};
} // namespace one_source_of_events

namespace rare_path {
bool isStopping, isDebugging;
void stop() {
  if (isDebugging)
    sleep(1);
}
void onTick(int) {
  if (isStopping)
    stop();
}
void run(pollfd *all, int count) {
  while (poll(all, count, -1) >= 0)
    for (int i = 0; i < count; ++i)
      onTick(all[i].fd);
}
} // namespace rare_path
