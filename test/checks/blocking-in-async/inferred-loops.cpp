// What makes a loop an event loop, and which waits stall it.
// RUN: %check_thimble %s %t

#include <poll.h>
#include <unistd.h>
#include <vector>

namespace tear_down {
void stop() { sleep(1); }
void destroy(int fd) { sleep(1); }
void onSignal(int) { stop(); }
void onHangUp(int fd) { destroy(fd); } // warning: 'destroy' can sleep
void run(pollfd *all, int count) {
  while (poll(all, count, -1) >= 0)
    for (int i = 0; i < count; ++i) {
      onSignal(all[i].fd);
      onHangUp(all[i].fd);
    }
}
} // namespace tear_down

namespace distant_sleep {
void near2() { sleep(1); }
void near1() { near2(); }
void near0() { near1(); }
void far3() { sleep(1); }
void far2() { far3(); }
void far1() { far2(); }
void far0() { far1(); }
void onNear(int) { near0(); } // warning: 'near0' can sleep
void onFar(int) { far0(); }
void run(pollfd *all, int count) {
  while (poll(all, count, -1) >= 0)
    for (int i = 0; i < count; ++i) {
      onNear(all[i].fd);
      onFar(all[i].fd);
    }
}
} // namespace distant_sleep

namespace once_for_each_kind {
void onReady(int fd) {
  sleep(1); // warning: 'sleep' is called
  usleep(10);
  fsync(fd); // warning: 'fsync' can block
}
void run(pollfd *all, int count) {
  while (poll(all, count, -1) >= 0)
    for (int i = 0; i < count; ++i)
      onReady(all[i].fd);
}
} // namespace once_for_each_kind

namespace transfer_is_no_loop {
void throttle(int) { sleep(1); }
long readAll(char *into, int fd) {
  pollfd all[2] = {{fd, POLLIN}, {0, POLLIN}};
  while (poll(all, 2, -1) >= 0)
    for (int i = 0; i < 2; ++i)
      throttle(all[i].fd);
  return 0;
}
void onReady(int) { sleep(1); } // warning: 'sleep' is called
long serveAll(int fd) {
  pollfd all[2] = {{fd, POLLIN}, {0, POLLIN}};
  while (poll(all, 2, -1) >= 0)
    for (int i = 0; i < 2; ++i)
      onReady(all[i].fd);
  return 0;
}
} // namespace transfer_is_no_loop

namespace sleep_of_a_scheduler {
void pause() { sleep(1); }
void retry() { pause(); }
std::vector<void (*)()> scheduled, listeners;
void runSchedule() {
  for (;;) {
    pause();
    for (auto job : scheduled)
      job();
  }
}
void runListeners() {
  for (;;) {
    retry();
    for (auto listener : listeners)
      listener();
  }
}
void onTime() { fsync(1); } // warning: 'fsync' can block
void onChange() { fsync(1); }
void scheduleJobs() {
  scheduled.push_back(onTime);
  listeners.push_back(onChange);
}
} // namespace sleep_of_a_scheduler

namespace periodic_virtual_calls {
struct Device {
  virtual void check() { sleep(1); }
};
std::vector<Device *> devices;
std::vector<void (*)()> jobs;
void watch() {
  for (;;) {
    sleep(2);
    for (Device *each : devices)
      each->check();
  }
}
void runJob() { sleep(1); } // warning: in a timer callback
void schedule() { jobs.push_back(runJob); }
void tick() {
  for (;;) {
    sleep(2);
    for (auto job : jobs)
      job();
  }
}
} // namespace periodic_virtual_calls

namespace descriptor_count {
void onOnlyDescriptor(int) { sleep(1); }
void runSingle(pollfd *all) {
  while (poll(all, 1, -1) >= 0)
    for (int attempt = 0; attempt < 3; ++attempt)
      onOnlyDescriptor(all->fd);
}
void onDescriptor(int) { sleep(1); } // warning: 'sleep' is called in an event loop callback
void runPair(pollfd *all) {
  while (poll(all, 2, -1) >= 0)
    for (int i = 0; i < 2; ++i)
      onDescriptor(all[i].fd);
}
} // namespace descriptor_count
