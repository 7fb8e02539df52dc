// A task that becomes a worker loop sets its thread's identity.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <unistd.h>

bool testCondition();
void use(long);

namespace task_is_the_worker {
thread_local long shard;
void query() { use(shard); }
void serve(Pool<struct Tag> &pool, long id) {
  pool.post([id] {
    shard = id;
    while (testCondition()) {
      sleep(1);
      query();
    }
  });
}
} // namespace task_is_the_worker

namespace task_only_computes {
thread_local long shard;
void query() { use(shard); }
void serve(Pool<struct Tag> &pool, long id) {
  pool.post([id] {
    shard = id; // warning: 'shard' is still set
    while (testCondition())
      query();
  });
}
} // namespace task_only_computes
