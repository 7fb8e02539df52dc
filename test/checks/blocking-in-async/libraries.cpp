// Callbacks that a catalogued library runs on a loop, a timer or in parallel.
// RUN: %check_thimble %s %t -- -DASIO_HAS_CO_AWAIT -DASIO_HAS_STD_COROUTINE

#include <algorithm>
#include <asio/co_spawn.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>
#include <asio/use_awaitable.hpp>
#include <pstl/execution_defs.h>
#include <unistd.h>

void timers(asio::steady_timer &timer) {
  timer.async_wait([](std::error_code) { sleep(1); }); // warning: in a timer callback
}

void posts(asio::io_context &loop, asio::thread_pool &pool) {
  asio::post(loop, [] { sleep(1); }); // warning: in an event loop callback
  asio::post(pool, [] { sleep(1); });
}

asio::awaitable<void> slow() {
  sleep(1);
  co_return;
}
asio::awaitable<void> offloads(asio::thread_pool &pool) {
  co_await asio::co_spawn(pool, slow(), asio::use_awaitable);
}

namespace std {
template <typename F> void for_each(const __pstl::execution::parallel_policy &, int *, int *, F) {}
}
void parallel(int *first, int *last) {
  std::for_each(__pstl::execution::par, first, last, [](int) { sleep(1); }); // warning: in a parallel algorithm
  std::for_each(first, last, [](int) { sleep(1); });
}
