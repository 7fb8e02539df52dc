// If the program sets the timeout, only a handle that it opens can lack it.
// RUN: %check_thimble %s %t -- -I%root/test/support/Inputs

#include "pool.h"
#include <sys/socket.h>

const timeval limit{2, 0};
char reply[64];

namespace handle_in_a_member {
void limitReads(int fd) { setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit); }
struct Given {
  void read() { recv(fd, reply, sizeof reply, 0); }
  int fd;
} given;
struct Opened {
  void open() { fd = socket(AF_INET, SOCK_STREAM, 0); }
  void read() { recv(fd, reply, sizeof reply, 0); } // warning: 'recv' can wait
  int fd;
} opened;
void start(Pool<struct Tag> &pool) {
  pool.post([] { given.read(); });
  pool.post([] { opened.read(); });
}
} // namespace handle_in_a_member

namespace loop_over_options {
void setsReceiveTimeout() {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  for (int option : {SO_SNDTIMEO, SO_RCVTIMEO})
    setsockopt(fd, SOL_SOCKET, option, &limit, sizeof limit);
  recv(fd, reply, sizeof reply, 0);
}
void setsOtherOptions() {
  int fd = socket(AF_INET, SOCK_STREAM, 0);
  for (int option : {SO_SNDTIMEO, SO_LINGER})
    setsockopt(fd, SOL_SOCKET, option, &limit, sizeof limit);
  recv(fd, reply, sizeof reply, 0); // warning: 'recv' can wait
}
void start(Pool<struct Tag> &pool) {
  pool.post(setsReceiveTimeout);
  pool.post(setsOtherOptions);
}
} // namespace loop_over_options
