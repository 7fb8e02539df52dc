#ifndef ORDERS_SOCKET_H
#define ORDERS_SOCKET_H

#include <cstdint>
#include <string>

/// The loopback ports of this service and of those that it calls.
enum class Port : std::uint16_t {
  Orders = 18400,
  Database,
  Payments,
  Mail,
  Warehouse
};

/// A TCP socket that carries lines of text. Failures throw. Connecting and
/// writing always have a deadline; reading has one after limitReads().
class Socket {
public:
  /// Takes over a descriptor.
  explicit Socket(int Descriptor);
  /// Connects to another service.
  explicit Socket(Port Peer);
  Socket(const Socket &) = delete;
  Socket &operator=(const Socket &) = delete;
  ~Socket();

  void limitReads() const;
  void writeLine(const std::string &Text) const;
  std::string readLine() const;

private:
  const int Descriptor;
};

/// Returns a descriptor to accept from, or -1 with errno set.
int listenOn(Port Local);

#endif
