// Context that a pool's task does not clear on every exit.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <stdexcept>
#include <string>

bool failed();
void use(long);

namespace never_cleared {
thread_local long tenant;
void query() { use(tenant); }
void handle(Pool<struct Tag> &pool, long id) {
  pool.post([id] { // note: the task is submitted to a pool here
    tenant = id; // warning: thread-local 'tenant' is still set when the task returns
    // note: set it with a scope object
    query();
  });
}
} // namespace never_cleared

namespace early_return {
thread_local long tenant;
void setTenant(long id) { tenant = id; }
void clearTenant() { tenant = 0; }
void query() { use(tenant); }
void serve(long id) {
  setTenant(id); // warning: is still set when the task returns
  if (failed())
    return;
  query();
  clearTenant();
}
void serveAndClear(long id) {
  setTenant(id);
  if (!failed())
    query();
  clearTenant();
}
void handle(Pool<struct Tag> &pool, long id) {
  pool.post([id] { serve(id); });
  pool.post([id] { serveAndClear(id); });
}
} // namespace early_return

namespace exception {
thread_local long tenant;
void query() {
  if (!tenant)
    throw std::runtime_error("no rows"); // note: 'query' throws here
}
void handle(Pool<struct Tag> &pool, long id) {
  pool.post([id] {
    tenant = id; // warning: is still set when the task ends with an exception
    query();
    tenant = 0;
  });
  pool.post([id] {
    tenant = id;
    try {
      query();
    } catch (...) {
      tenant = 0;
      throw;
    }
    tenant = 0;
  });
}
} // namespace exception

namespace scope_objects {
thread_local long tenant;
struct Scope {
  explicit Scope(long id) : old(tenant) { tenant = id; }
  ~Scope() { tenant = old; }
  long old;
};
struct NonRestoringScope {
  explicit NonRestoringScope(long id) { tenant = id; }
};
void query() {
  if (!tenant)
    throw std::runtime_error("no rows");
}
void handle(Pool<struct Tag> &pool, long id) {
  pool.post([id] {
    Scope scope(id);
    query();
  });
  pool.post([id] {
    NonRestoringScope scope(id); // warning: is still set
    query();
  });
}
} // namespace scope_objects

namespace restored_by_hand {
thread_local long tenant;
void query() { use(tenant); }
void handle(Pool<struct Tag> &pool, long id) {
  pool.post([id] {
    long old = tenant;
    tenant = id;
    query();
    tenant = old;
  });
}
} // namespace restored_by_hand

namespace own_thread {
thread_local long tenant;
void query() { use(tenant); }
void handle(long id) {
  std::thread([id] {
    tenant = id;
    query();
  }).detach();
}
} // namespace own_thread

namespace scratch {
void encode(const std::string &text) {
  thread_local std::string buffer;
  buffer = text;
  use(buffer.size());
}
void handle(Pool<struct Tag> &pool, std::string text) {
  pool.post([text] { encode(text); });
}
} // namespace scratch

namespace worker_resets {
thread_local long tenant;
void query() { use(tenant); }
struct Worker {
  void post(std::function<void()> job) { jobs.push_back(std::move(job)); }
  void run() {
    for (;;) {
      auto job = std::move(jobs.front());
      jobs.pop_front();
      job();
      tenant = 0;
    }
  }
  std::deque<std::function<void()>> jobs;
  std::thread thread{[this] { run(); }};
};
void handle(long id) {
  static Worker worker;
  worker.post([id] {
    tenant = id;
    query();
  });
}
} // namespace worker_resets

namespace restored_through_accessors {
thread_local long tenant;
long current() { return tenant; }
void install(long id) { tenant = id; }
void handle(Pool<struct Tag> &pool, long id) {
  pool.post([id] {
    long old = current();
    install(id);
    use(current());
    install(old);
  });
}
} // namespace restored_through_accessors

namespace parsed_into_a_local {
thread_local long tenant;
void parse(long &into);
void query() { use(tenant); }
void handle(Pool<struct Tag> &pool) {
  pool.post([] {
    long id;
    parse(id);
    tenant = id; // warning: is still set
    query();
  });
}
} // namespace parsed_into_a_local
