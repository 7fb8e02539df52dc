// Library executors, against their real headers.
// RUN: %check_thimble %s %t

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <atomic>
#include <thread>

using asio::ip::tcp;
void handle(int client);

namespace accept_loop {
void serve(tcp::acceptor &acceptor) {
  asio::thread_pool pool(8);
  for (;;) { // note: this loop iterates once for each input
    int client = acceptor.accept().release();
    asio::post(pool, [client] { handle(client); });
    // warning: 'post' adds to an unbounded queue
    // note: count the tasks in flight
  }
}
} // namespace accept_loop

namespace in_flight_counter {
std::atomic<int> queued;

void serve(tcp::acceptor &acceptor, asio::thread_pool &pool) {
  for (;;) {
    tcp::socket socket = acceptor.accept();
    if (queued > 1000)
      continue;
    ++queued;
    asio::post(pool, [client = socket.release()] {
      handle(client);
      --queued;
    });
  }
}
} // namespace in_flight_counter

namespace fixed_batch {
void warmUp(asio::thread_pool &pool) {
  for (int shard = 0; shard < 16; ++shard)
    asio::post(pool, [shard] { handle(shard); });
}
} // namespace fixed_batch

namespace rearmed_accept {
struct Server {
  tcp::acceptor acceptor;

  void acceptNext() {
    acceptor.async_accept([this](std::error_code error, tcp::socket socket) {
    // note: a lambda in 'Server::acceptNext' is called for each request or message
      if (!error)
        std::thread(handle, socket.release()).detach();
        // warning: a lambda in 'Server::acceptNext' starts a new thread for each task
        // note: run the tasks on a fixed number of threads
      acceptNext();
    });
  }
};
} // namespace rearmed_accept

namespace single_accept {
void acceptDebugger(tcp::acceptor &acceptor) {
  acceptor.async_accept([](std::error_code error, tcp::socket socket) {
    if (!error)
      std::thread(handle, socket.release()).detach();
  });
}
} // namespace single_accept

namespace event_loop_mailbox {
void forward(int fd, asio::io_context &loop) {
  char key;
  while (recv(fd, &key, 1, 0) > 0)
    asio::post(loop, [key] { handle(key); });
}
} // namespace event_loop_mailbox
