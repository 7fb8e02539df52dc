// A load and a store that rely on each other.
// RUN: %check_thimble %s %t

#include <atomic>
#include <mutex>
#include <thread>

void work();

namespace lost_update {
std::atomic<long> total;
void add(long n) { total.store(total.load() + n); } // warning: 'total' is updated based on an earlier read
// note: 'fetch_add'
void addWithOperators(long n) { total = total + n; } // warning: 'total' is updated
void addAtomically(long n) { total += n; }
std::mutex mutex;
void addUnderALock(long n) {
  std::lock_guard lock(mutex);
  total = total + n;
}
} // namespace lost_update

namespace limits {
std::atomic<int> active, peak;
bool admit() {
  if (active >= 100)
    return false;
  ++active; // warning: 'active' is updated
  return true;
}
bool admitExactly() {
  if (++active <= 100)
    return true;
  --active;
  return false;
}
void notePeak(int now) {
  if (now > peak)
    peak = now; // warning: 'peak' is updated
}
void notePeakExactly(int now) {
  for (int seen = peak; now > seen && !peak.compare_exchange_weak(seen, now);) {
  }
}
} // namespace limits

namespace flags {
std::atomic<bool> refreshing, claimed, dirty, running;
void serve() {
  if (!refreshing) {
    refreshing = true; // warning: 'refreshing' is updated
    work();
  }
}
void serveExactly() {
  if (!claimed && !claimed.exchange(true)) {
    work();
    claimed = false;
  }
}
void touch() {
  if (!dirty)
    dirty = true;
}
void startWorkers() {
  for (int i = 0; i < 4; ++i)
    std::thread([] { serve(), serveExactly(), touch(); }).detach();
}
// Nothing shows that two threads call this.
void start() {
  if (running)
    return;
  running = true;
  work();
}
} // namespace flags

namespace one_writer {
std::atomic<unsigned> head, ticks;
void push() { head.store(head.load(std::memory_order_relaxed) + 1, std::memory_order_release); }
void start() {
  std::thread([] { ticks = ticks + 1; }).detach();
}
} // namespace one_writer

namespace swaps {
void swap(std::atomic<int> &mine, std::atomic<int> &theirs) {
  theirs.store(mine.exchange(theirs.load()));
}
} // namespace swaps

namespace resets {
std::atomic<int> failures, level;
std::atomic<bool> stale;
std::mutex mutex;
void serve(int requested) {
  if (failures > 10)
    failures = 0;
  if (stale) {
    stale = false;
    work();
  }
  if (level != requested)
    level = requested;
}
void raise(int requested) {
  if (requested > level)
    level = requested;
}
void startWorkers() {
  for (int i = 0; i < 4; ++i)
    std::thread([i] {
      serve(i);
      std::lock_guard lock(mutex);
      raise(i);
    }).detach();
}
} // namespace resets

namespace lazy_pointer {
std::atomic<int *> table;
int *get() {
  if (!table.load())
    table.store(new int[8]); // warning: 'table' is updated
  return table;
}
} // namespace lazy_pointer
