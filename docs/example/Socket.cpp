#include "Socket.h"

#include <netinet/in.h>
#include <stdexcept>
#include <sys/socket.h>
#include <unistd.h>

static constexpr timeval Deadline{.tv_sec = 2, .tv_usec = 0};
static constexpr std::size_t LongestLine = 4096;

static sockaddr_in loopback(Port Number) {
  sockaddr_in Address{};
  Address.sin_family = AF_INET;
  Address.sin_port = htons(static_cast<std::uint16_t>(Number));
  Address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return Address;
}

Socket::Socket(int Descriptor) : Descriptor(Descriptor) {
  setsockopt(Descriptor, SOL_SOCKET, SO_SNDTIMEO, &Deadline, sizeof Deadline);
}

Socket::Socket(Port Peer) : Socket(socket(AF_INET, SOCK_STREAM, 0)) {
  sockaddr_in Address = loopback(Peer);
  if (connect(Descriptor, reinterpret_cast<sockaddr *>(&Address),
              sizeof Address) != 0)
    throw std::runtime_error("cannot connect");
}

Socket::~Socket() { close(Descriptor); }

void Socket::limitReads() const {
  setsockopt(Descriptor, SOL_SOCKET, SO_RCVTIMEO, &Deadline, sizeof Deadline);
}

void Socket::writeLine(const std::string &Text) const {
  const std::string Line = Text + '\n';
  if (send(Descriptor, Line.data(), Line.size(), MSG_NOSIGNAL) != ssize(Line))
    throw std::runtime_error("cannot send");
}

std::string Socket::readLine() const {
  std::string Line;
  char Next = 0;
  while (Line.size() < LongestLine && recv(Descriptor, &Next, 1, 0) == 1) {
    if (Next == '\n')
      return Line;
    Line += Next;
  }
  throw std::runtime_error("incomplete line");
}

int listenOn(Port Local) {
  sockaddr_in Address = loopback(Local);
  const int Listener = socket(AF_INET, SOCK_STREAM, 0);
  if (Listener < 0)
    return -1;
  if (bind(Listener, reinterpret_cast<sockaddr *>(&Address), sizeof Address) ||
      listen(Listener, SOMAXCONN)) {
    close(Listener);
    return -1;
  }
  return Listener;
}
