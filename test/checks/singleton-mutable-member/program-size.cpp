// The size of the program has no effect on the findings.
// RUN: %check_thimble %s %t -- -DSIZE=100
// RUN: %check_thimble %s %t -- -DSIZE=1

#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

template <int N> void bulk() { bulk<N - 1>(); }
template <> void bulk<0>() {}

struct Service {
  void work() {
    std::lock_guard lock(mutex);
    busy = true;
    ++served;
    ++reported;
    shown.push_back(1);
    tested.push_back(1);
  }
  bool isBusy() const { return busy; }
  void report() const { std::printf("%d", reported); }
  void discount() { --served; }
  size_t backlog() const { return shown.size(); }
  void warn() const {
    if (tested.size() > 9)
      std::puts("full");
  }

  std::mutex mutex;
  bool busy; // low: member 'busy'
  int served; // warning: member 'served'
  int reported; // warning: member 'reported'
  std::vector<int> shown; // warning: member 'shown'
  std::vector<int> tested; // warning: member 'tested'
} service;

int main() {
  bulk<SIZE>();
  std::thread([] { service.work(); }).detach();
  service.discount();
  service.warn();
  service.report();
  return service.isBusy() + service.backlog();
}
