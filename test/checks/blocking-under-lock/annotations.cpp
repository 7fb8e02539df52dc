// Intent stated on a function or a mutex.
// RUN: %check_thimble %s %t

#include <mutex>
#include <unistd.h>

namespace blocking {
[[clang::annotate("thimble::blocking")]] int askLicenceServer();
int readLicenceCache();
int seats() { return askLicenceServer(); }
// note: 'askLicenceServer' blocks on a slow operation here

std::mutex mutex;
int available;

void refresh() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  available = seats(); // warning: 'seats' can block on a slow operation while 'mutex' is held
  // note: copy what the call needs
}
void refreshFromCache() {
  std::lock_guard lock(mutex);
  available = readLicenceCache();
}
} // namespace blocking

namespace blocking_interface {
struct Storage {
  [[clang::annotate("thimble::blocking")]] virtual void save(int term) = 0;
  virtual void touch() = 0;
};
std::mutex mutex;
int term;

void elect(Storage &storage) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  storage.touch();
  storage.save(++term);
  // warning: 'Storage::save' can block on a slow operation while 'mutex' is held
}
} // namespace blocking_interface

namespace non_blocking {
[[clang::annotate("thimble::non_blocking")]] void relax();
void relax() { usleep(1); }
void rest() { usleep(1); } // note: 'usleep' is called here

std::mutex mutex;
int spins;

void spin() {
  std::lock_guard lock(mutex);
  ++spins;
  relax();
}
void spinSlowly() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  ++spins;
  rest(); // warning: 'rest' can sleep while 'mutex' is held
  // note: unlock before sleeping
}
} // namespace non_blocking

namespace on_purpose_mutex {
class Migrator {
  [[clang::annotate("thimble::blocks_on_purpose")]] std::mutex oneAtATime_;
  std::mutex progressMutex_;
  int migrations_ = 0, progress_ = 0;

public:
  void migrate() {
    std::lock_guard turn(oneAtATime_);
    sleep(++migrations_);
  }
  void migrateAndReport() {
    std::lock_guard turn(oneAtATime_);
    std::lock_guard lock(progressMutex_); // note: 'progressMutex_' is locked here
    sleep(++progress_); // warning: 'sleep' is called while 'progressMutex_' is held
  }
};
} // namespace on_purpose_mutex

namespace on_purpose_function {
std::mutex mutex;
int checkpoints;

[[clang::annotate("thimble::blocks_on_purpose")]] void stopTheWorld() {
  std::lock_guard lock(mutex);
  sleep(++checkpoints);
}
void checkpoint() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  sleep(++checkpoints); // warning: 'sleep' is called while 'mutex' is held
}
} // namespace on_purpose_function
