// Evidence that two steps belong together, and that two threads execute them.
// RUN: %check_thimble %s %t

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

void work();
bool isEnabled();

namespace limit_on_a_sequence {
std::mutex mutex;
std::vector<int> seats, waiting;
int taken() { std::lock_guard lock(mutex); return seats.size(); }
void book(int guest) {
  if (taken() >= 10)
    return;
  std::lock_guard lock(mutex);
  seats.push_back(guest); // warning: 'seats' is updated
}
void enlist(int guest) {
  std::lock_guard lock(mutex);
  if (waiting.size() < 10)
    waiting.push_back(guest);
}
} // namespace limit_on_a_sequence

namespace consumers_and_awaiters {
struct Ring {
  void pop() { head.store(head.load() + 1); }
  void dequeue() { head.store(head.load() + 1); }
  void await_resume() { head.store(head.load() + 1); }
  void skip() { head.store(head.load() + 1); } // warning: 'head' is updated
  std::atomic<int> head;
};
} // namespace consumers_and_awaiters

namespace assignment_and_copies {
struct Total {
  void operator+=(int more) { sum.store(sum.load() + more); }
  void add(int more) { sum.store(sum.load() + more); } // warning: 'sum' is updated
  std::atomic<int> sum;
};
void byValue(Total mine) { mine.sum.store(mine.sum.load() + 1); }
void byReference(Total &ours) { ours.sum.store(ours.sum.load() + 1); } // warning: 'sum' is updated
} // namespace assignment_and_copies

namespace lock_in_between {
std::atomic<int> open, queued;
std::mutex mutex;
void adjacent() {
  if (open < 10)
    ++open; // warning: 'open' is updated
}
void later() {
  if (queued < 10) {
    { std::lock_guard lock(mutex); work(); }
    ++queued;
  }
}
} // namespace lock_in_between

namespace flag_of_a_task_and_its_starter {
std::atomic<bool> plain, rare;
void claimPlain() {
  if (!plain) {
    plain = true; // warning: 'plain' is updated
    work();
  }
}
void claimRare() {
  if (!rare) {
    rare = true; // warning: 'rare' is updated
    work();
  }
}
void launch() {
  std::thread helper([] {
    claimPlain();
    if (isEnabled())
      claimRare();
  });
  claimPlain();
  claimRare();
  helper.join();
}
} // namespace flag_of_a_task_and_its_starter

namespace far_apart {
#define TEN(step) step step step step step step step step step step
std::atomic<int> near, far;
void adjacent() {
  if (near < 10) {
    work();
    ++near; // warning: 'near' is updated
  }
}
void late() {
  if (far < 10) {
    TEN(TEN(work();))
    ++far;
  }
}
} // namespace far_apart

namespace reserve_then_roll_back {
std::atomic<long> reserved, taken;
bool reserve(long bytes) {
  reserved += bytes;
  if (reserved > 100) {
    reserved -= bytes;
    return false;
  }
  return true;
}
bool take(long bytes) {
  if (taken > 100)
    return false;
  taken += bytes; // warning: 'taken' is updated
  return true;
}
} // namespace reserve_then_roll_back

namespace unsynchronized_classes {
struct Buffer {
  void skip(long bytes) { position = position + bytes; }
  std::vector<char> data;
  std::atomic<long> position;
};
template <class T> struct Relaxed {
  void add(T more) { inner = inner + more; }
  std::atomic<T> inner;
};
void use(Relaxed<int> &score) { score.add(1); }
struct Meter {
  void add(long bytes) { total = total + bytes; } // warning: 'total' is updated
  std::atomic<long> total;
};
} // namespace unsynchronized_classes
