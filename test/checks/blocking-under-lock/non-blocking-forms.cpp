// Calls that block or not, depending on a flag or on the descriptor.
// RUN: %check_thimble %s %t

#include <cerrno>
#include <fcntl.h>
#include <map>
#include <mutex>
#include <netdb.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/socket.h>

std::mutex mutex;
std::map<int, long> traffic;
char buffer[512];

namespace message_flags {
void waits(int fd) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  traffic[fd] += send(fd, "ping", 4, MSG_NOSIGNAL);
  // warning: 'send' can block on the network while 'mutex' is held
  // note: copy what the call needs
}
void doesNotWait(int fd) {
  std::lock_guard lock(mutex);
  traffic[fd] += send(fd, "ping", 4, MSG_NOSIGNAL | MSG_DONTWAIT);
}
} // namespace message_flags

namespace flags_through_a_wrapper {
long receive(int fd, int flags) { return recv(fd, buffer, sizeof buffer, flags); }
// note: 'recv' blocks on the network here

void waits(int fd) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  traffic[fd] += receive(fd, 0);
  // warning: 'receive' can block on the network while 'mutex' is held
}
void doesNotWait(int fd) {
  std::lock_guard lock(mutex);
  traffic[fd] += receive(fd, MSG_DONTWAIT);
}
} // namespace flags_through_a_wrapper

namespace timeouts {
constexpr int kImmediately = 0;

void waits(pollfd *watched) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  traffic[watched->fd] = poll(watched, 1, 250);
  // warning: 'poll' can block on the network while 'mutex' is held
}
void doesNotWait(pollfd *watched, int epoll, epoll_event *events) {
  std::lock_guard lock(mutex);
  traffic[watched->fd] = poll(watched, 1, 0) + epoll_wait(epoll, events, 1, kImmediately);
}
} // namespace timeouts

namespace numeric_names {
void looksUp(const sockaddr *peer, socklen_t size) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  traffic[0] = getnameinfo(peer, size, buffer, sizeof buffer, nullptr, 0, NI_NAMEREQD);
  // warning: 'getnameinfo' can block on a DNS lookup while 'mutex' is held
}
void formats(const sockaddr *peer, socklen_t size) {
  std::lock_guard lock(mutex);
  traffic[0] = getnameinfo(peer, size, buffer, sizeof buffer, nullptr, 0, NI_NUMERICHOST);
}
} // namespace numeric_names

namespace created_non_blocking {
void waits(const sockaddr *peer, socklen_t size) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  traffic[fd] = connect(fd, peer, size);
  // warning: 'connect' can block on the network while 'mutex' is held
}
void doesNotWait(const sockaddr *peer, socklen_t size) {
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  std::lock_guard lock(mutex);
  traffic[fd] = connect(fd, peer, size);
}
} // namespace created_non_blocking

namespace made_non_blocking {
void makeNonBlocking(int fd) { fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK); }

class Peer {
  int events_, control_;

public:
  Peer(int events, int control) : events_(events), control_(control) { makeNonBlocking(events_); }
  void readEvents() {
    std::lock_guard lock(mutex);
    traffic[events_] += recv(events_, buffer, sizeof buffer, 0);
  }
  void readControl() {
    std::lock_guard lock(mutex); // note: 'mutex' is locked here
    traffic[control_] += recv(control_, buffer, sizeof buffer, 0);
    // warning: 'recv' can block on the network while 'mutex' is held
  }
};
} // namespace made_non_blocking

namespace handles_eagain {
void doesNotWait(int fd) {
  std::lock_guard lock(mutex);
  long got = recv(fd, buffer, sizeof buffer, 0);
  if (got < 0 && (errno == EAGAIN || errno == EWOULDBLOCK))
    return;
  traffic[fd] += got;
}
void handlesOnlyInterrupts(int fd) {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  long got = recv(fd, buffer, sizeof buffer, 0);
  // warning: 'recv' can block on the network while 'mutex' is held
  if (got < 0 && errno == EINTR)
    return;
  traffic[fd] += got;
}
} // namespace handles_eagain

namespace datagrams {
void setsTheDefaultPeer(const sockaddr *peer, socklen_t size) {
  std::lock_guard lock(mutex);
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  traffic[fd] = connect(fd, peer, size);
}
void stillWaitsToReceive() {
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  traffic[fd] = recv(fd, buffer, sizeof buffer, 0);
  // warning: 'recv' can block on the network while 'mutex' is held
}
} // namespace datagrams
