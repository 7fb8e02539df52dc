// Asio's completion handlers and spawned coroutines.
// RUN: %check_thimble %s %t -- -DASIO_HAS_CO_AWAIT -DASIO_HAS_STD_COROUTINE

#include <utility>

#include <asio/co_spawn.hpp>
#include <asio/ip/udp.hpp>
#include <asio/detached.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/redirect_error.hpp>
#include <asio/steady_timer.hpp>
#include <asio/use_awaitable.hpp>
#include <asio/write.hpp>
#include <cstdio>
#include <functional>

using asio::ip::tcp;
const auto greeting = asio::buffer("hello");
void proceed();
void report(std::error_code error);

namespace handler_ignores_its_error {
void unnamed(tcp::socket &socket) {
  asio::async_write(socket, greeting, [](std::error_code, std::size_t) { proceed(); });
  // warning: the completion handler of 'async_write' ignores its error code
  // note: a lambda in 'unnamed' never uses this parameter
  // note: test the error code first
}
void namedButUnused(tcp::socket &socket, tcp::endpoint peer) {
  socket.async_connect(peer, [](const std::error_code &error) { proceed(); });
  // warning: the completion handler of 'async_connect' ignores its error code
  // note: a lambda in 'namedButUnused' never uses this parameter
}
void forwarded(tcp::socket &socket) {
  asio::async_write(socket, greeting, [](std::error_code error, std::size_t) {
    error ? report(error) : proceed();
  });
}
} // namespace handler_ignores_its_error

namespace bound_member_handlers {
struct Session {
  tcp::socket socket;
  void onGreeted(const std::error_code &, std::size_t) { proceed(); }
  // note: 'Session::onGreeted' never uses this parameter
  void onLeft(const std::error_code &error, std::size_t) { report(error); }

  void greet() {
    using namespace std::placeholders;
    socket.async_send(greeting, std::bind(&Session::onGreeted, this, _1, _2));
    // warning: the completion handler of 'async_send' ignores its error code
  }
  void leave() {
    using namespace std::placeholders;
    socket.async_send(greeting, std::bind(&Session::onLeft, this, _1, _2));
  }
};
} // namespace bound_member_handlers

namespace timers {
void arm(asio::steady_timer &timer) {
  timer.async_wait([](std::error_code) { proceed(); });
}
} // namespace timers

namespace spawned {
asio::awaitable<void> greet(tcp::socket &socket) {
  co_await socket.async_send(greeting, asio::use_awaitable); // note: 'async_send' can throw here
}
void detached(asio::io_context &loop, tcp::socket &socket) {
  asio::co_spawn(loop, greet(socket), asio::detached);
  // warning: 'asio::system_error' can end this detached task
  // note: catch and log it in the task
}
void handlerIgnoresIt(asio::io_context &loop, tcp::socket &socket) {
  asio::co_spawn(loop, greet(socket), [](std::exception_ptr) {});
  // warning: 'asio::system_error' can end this detached task
}
void handlerKeepsIt(asio::io_context &loop, tcp::socket &socket, std::exception_ptr &failure) {
  asio::co_spawn(loop, greet(socket), [&](std::exception_ptr error) { failure = error; });
}
} // namespace spawned

namespace spawned_and_handled {
asio::awaitable<void> catches(tcp::socket &socket) {
  try {
    co_await socket.async_send(greeting, asio::use_awaitable);
  } catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
  }
}
asio::awaitable<void> redirects(tcp::socket &socket) {
  std::error_code error;
  co_await socket.async_send(greeting, asio::redirect_error(asio::use_awaitable, error));
  report(error);
}
void start(asio::io_context &loop, tcp::socket &socket) {
  asio::co_spawn(loop, catches(socket), asio::detached);
  asio::co_spawn(loop, redirects(socket), asio::detached);
}
} // namespace spawned_and_handled

namespace datagrams {
void send(asio::ip::udp::socket &socket, asio::ip::udp::endpoint peer, asio::mutable_buffer data) {
  socket.async_send_to(data, peer, [](std::error_code, std::size_t) {});
  socket.async_send_to(data, peer, [](std::error_code, std::size_t) { proceed(); }); // warning: ignores its error code
  socket.async_receive(data, [](std::error_code, std::size_t) {}); // warning: ignores its error code
}
} // namespace datagrams

namespace session_ends_in_any_case {
void shutdown(tcp::socket &socket) { socket.close(); }
void sendFarewell(tcp::socket &socket) {
  asio::async_write(socket, greeting, [&](std::error_code, std::size_t) { shutdown(socket); });
}
} // namespace session_ends_in_any_case
