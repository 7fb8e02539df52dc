// REQUIRES: poco, spdlog
// RUN: rm -rf %t.vendor && mkdir %t.vendor
// RUN: cp -r /usr/include/Poco /usr/include/spdlog %t.vendor
// RUN: %check_thimble %s %t %core_checks -- -std=c++17 -I %t.vendor
//
// A copy that is reached through -I is still the library: its entries apply,
// and nothing is reported inside it.

#include <Poco/Thread.h>
#include <spdlog/spdlog.h>

Poco::FastMutex mutex;

void work() {
  Poco::FastMutex::ScopedLock held(mutex);
  spdlog::info("working");
  Poco::Thread::sleep(1); // warning: 'mutex' is held
}

struct Counter {
  static Counter &instance() { static Counter one; return one; }
  void add() {
    ++unguarded;
    Poco::FastMutex::ScopedLock held(lock);
    ++guarded;
  }
  Poco::FastMutex lock;
  int guarded;
  int unguarded; // warning: 'unguarded'
};
