// Socket calls and waits for a connection that have no timeout.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <poll.h>
#include <sys/socket.h>

const timeval limit{2, 0};
char reply[64];

namespace descriptors {
void unlimited() {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  recv(fd, reply, sizeof reply, 0); // warning: 'recv' can wait for the network with no timeout, and is reached from a pool's task
  // note: set a timeout with 'SO_RCVTIMEO'
}
void limited() {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  recv(fd, reply, sizeof reply, 0);
}
void limitsOnlyConnecting(const sockaddr *peer) {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  connect(fd, peer, sizeof *peer);
  recv(fd, reply, sizeof reply, 0); // warning: 'recv' can wait
}
void polled() {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  pollfd request{fd, POLLIN};
  if (poll(&request, 1, 2000) > 0)
    recv(fd, reply, sizeof reply, 0);
}
int dialElsewhere();
void unknownOrigin() { recv(dialElsewhere(), reply, sizeof reply, 0); }
void onItsOwnThread() { recv(socket(AF_INET, SOCK_STREAM, 0), reply, sizeof reply, 0); }

void start(Pool<struct Tag> &pool, const sockaddr *peer) {
  pool.post(unlimited); // note: a pool's task starts here
  pool.post(limited);
  pool.post([peer] { limitsOnlyConnecting(peer); });
  pool.post(polled);
  pool.post(unknownOrigin);
  std::thread(onItsOwnThread).detach();
}
} // namespace descriptors

namespace one_class_two_objects {
struct Socket {
  Socket() : fd(socket(AF_INET, SOCK_STREAM, 0)) {}
  void limitReads() { setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit); }
  void read() { recv(fd, reply, sizeof reply, 0); } // note: 'recv' waits here
  void peek() { recv(fd, reply, 1, MSG_PEEK); }
  int fd;
};
void start(Pool<struct Tag> &pool) {
  pool.post([] {
    Socket withTimeout;
    withTimeout.limitReads();
    withTimeout.read();
    withTimeout.peek();
  });
  pool.post([] {
    Socket withoutTimeout;
    withoutTimeout.read(); // warning: 'Socket::read' can wait
  });
}
} // namespace one_class_two_objects

namespace pooled_connections {
struct Connection {};
struct Store {
  Connection *take() {
    std::unique_lock lock(mutex);
    returned.wait(lock, [this] { return !idle.empty(); }); // warning: 'wait' can wait for a pooled connection with no timeout
    Connection *first = idle.back();
    idle.pop_back();
    return first;
  }
  Connection *takeWithTimeout() {
    std::unique_lock lock(mutex);
    if (!returned.wait_for(lock, std::chrono::seconds(1), [this] { return !idle.empty(); }))
      return nullptr;
    Connection *first = idle.back();
    idle.pop_back();
    return first;
  }
  int nextNumber() {
    std::unique_lock lock(mutex);
    returned.wait(lock, [this] { return !numbers.empty(); });
    int first = numbers.back();
    numbers.pop_back();
    return first;
  }
  std::mutex mutex;
  std::condition_variable returned;
  std::vector<Connection *> idle;
  std::vector<int> numbers;
} store;
void start(Pool<struct Tag> &pool) {
  pool.post([] { store.take(); });
  pool.post([] { store.takeWithTimeout(); });
  pool.post([] { store.nextNumber(); });
}
} // namespace pooled_connections
