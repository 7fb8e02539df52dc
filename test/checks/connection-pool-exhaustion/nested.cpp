// A second connection that is acquired while one is held.
// RUN: %check_thimble %s %t -- -I%S/Inputs

#include "pool.h"
#include <condition_variable>
#include <memory>
#include <mutex>

Pool<Client> primary, replica;

namespace manual {
void audit() {
  Client *client = primary.acquire();
  client->query();
  primary.release(client);
}
void nested() {
  Client *client = primary.acquire(); // note: the first connection is acquired here
  audit(); // warning: 'audit' waits for a second connection from 'Pool' while one is held
  primary.release(client);
}
void releasedFirst() {
  Client *client = primary.acquire();
  primary.release(client);
  audit();
}
void otherPool() {
  Client *client = replica.acquire();
  audit();
  replica.release(client);
}
void retriesAfterFailure() {
  Client *client = primary.acquire();
  if (!client)
    client = primary.acquire();
  primary.release(client);
}
void releasedIfAcquired() {
  Client *client = primary.acquire();
  if (client)
    primary.release(client);
  audit();
}
void oncePerIteration(int count) {
  for (int i = 0; i < count; ++i)
    audit();
}
void withTimeout(const timespec &deadline) {
  Client *first = primary.acquire();
  if (Client *second = primary.acquireBefore(deadline))
    primary.release(second);
  primary.release(first);
}
} // namespace manual

namespace guards {
void nested() {
  Lease first(primary);
  Lease second(primary); // warning: second connection
}
void sequential() {
  { Lease first(primary); }
  Lease second(primary);
}
} // namespace guards

namespace deleter {
struct Database {
  std::shared_ptr<Client> acquire() {
    std::unique_lock lock(mutex);
    released.wait(lock, [this] { return !idle.empty(); });
    Client *last = idle.back();
    idle.pop_back();
    return std::shared_ptr<Client>(last, [this](Client *client) {
      std::lock_guard lock(mutex);
      idle.push_back(client);
    });
  }
  std::mutex mutex;
  std::condition_variable released;
  std::vector<Client *> idle;
} database;
void nested() {
  auto first = database.acquire();
  auto second = database.acquire(); // warning: second connection from 'Database'
}
void resetFirst() {
  auto first = database.acquire();
  first.reset();
  auto second = database.acquire();
}
} // namespace deleter

namespace other_elements {
struct Buffer {};
Pool<Buffer> buffers;
void copy() {
  Buffer *source = buffers.acquire();
  Buffer *target = buffers.acquire();
  buffers.release(target);
  buffers.release(source);
}
} // namespace other_elements

namespace message_queue {
struct Connection {};
Pool<Connection> accepted;
void pair() {
  Connection *left = accepted.acquire();
  Connection *right = accepted.acquire();
  delete left;
  delete right;
}
} // namespace message_queue
