// A verdict is the same when the work is wrapped in helpers, and when those
// helpers move to another file. Each WORK(name) is written in place,
// behind one or two helpers, or in helpers.cpp.

// DEFINE: %{core} = 'thimble-blocking-under-lock,thimble-lost-async-error,thimble-thread-local-not-transferred'
// RUN: %check_thimble %s %t --checks=%{core} -- -DSHAPE=0
// RUN: %check_thimble %s %t --checks=%{core} -- -DSHAPE=1
// RUN: %check_thimble %s %t --checks=%{core} -- -DSHAPE=2
// RUN: %check_thimble %s %t --checks=%{core} -- -DSHAPE=3

//--- work.h
#include <future>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <unistd.h>

extern thread_local int Tenant;
void consume(int);

#define BODY_pause sleep(1)
#define BODY_compute consume(1)
#define BODY_fail throw std::runtime_error("down")
#define BODY_readTenant consume(Tenant)
#define EACH(X) X(pause) X(compute) X(fail) X(readTenant)

#define DECLARE(name) void near_##name(), far_##name();
#define DEFINE(name) \
  void far_##name() { BODY_##name; } \
  void near_##name() { far_##name(); }
EACH(DECLARE)

#if SHAPE == 0
#define WORK(name) BODY_##name
#elif SHAPE == 1
#define WORK(name) far_##name()
#else
#define WORK(name) near_##name()
#endif

//--- helpers.cpp
#include "work.h"
#if SHAPE == 3
EACH(DEFINE)
#endif

//--- sites.cpp
#include "work.h"
#if SHAPE != 3
EACH(DEFINE)
#endif

std::mutex Mutex;
thread_local int Tenant;

void slowUnderLock() {
  std::lock_guard Lock(Mutex);
  WORK(pause); // warning: [thimble-blocking-under-lock]
}
void quickUnderLock() {
  std::lock_guard Lock(Mutex);
  WORK(compute);
}

void failAlone() {
  std::thread([] { WORK(fail); }).detach(); // warning: [thimble-lost-async-error]
}
void failToCaller() {
  std::async(std::launch::async, [] { WORK(fail); }).get();
}

void loseTenant(int Id) {
  Tenant = Id;
  std::thread([] { WORK(readTenant); }).join(); // warning: [thimble-thread-local-not-transferred]
}
void passTenant(int Id) {
  Tenant = Id;
  std::thread([Id] { Tenant = Id; WORK(readTenant); }).join();
}
