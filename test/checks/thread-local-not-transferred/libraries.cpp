// Library storage and library executors, against their real headers.
// RUN: %check_thimble %s %t

#include <algorithm>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <boost/thread/tss.hpp>
#include <execution>
#include <log4cxx/mdc.h>
#include <thread>

void record(int value);

namespace thread_specific_ptr {
boost::thread_specific_ptr<int> account;

void handle(int id) {
  account.reset(new int(id)); // note: 'account' is set here
  std::jthread lost([] { record(*account); }); // warning: the task reads thread-local 'account'
  // note: a lambda in 'handle' reads the other thread's 'account' here
  // note: copy the value at the submission
  std::jthread carried([id] {
    account.reset(new int(id));
    record(*account);
  });
}
} // namespace thread_specific_ptr

namespace logging_context {
void handle(const std::string &trace) {
  log4cxx::MDC::put("trace", trace); // note: 'MDC[trace]' is set here
  std::jthread lost([] { record(log4cxx::MDC::get("trace").size()); });
  // warning: the task reads thread-local 'MDC[trace]'
  // note: a lambda in 'handle' reads the other thread's 'MDC[trace]' here
  std::jthread carried([trace] {
    log4cxx::MDC scope("trace", trace);
    record(log4cxx::MDC::get("trace").size());
  });
}
} // namespace logging_context

namespace library_pool {
thread_local int tenantId;

void handle(asio::thread_pool &pool, int tenant) {
  tenantId = tenant; // note: 'tenantId' is set here
  asio::post(pool, [] { record(tenantId); }); // warning: the task reads thread-local 'tenantId'
  // note: a lambda in 'handle' reads the other thread's 'tenantId' here
  asio::post(pool, [tenant = tenantId] { record(tenant); });
}
} // namespace library_pool

namespace parallel_algorithm {
thread_local int taxRate;

void handle(int *first, int *last, int rate) {
  taxRate = rate; // note: 'taxRate' is set here
  std::for_each(std::execution::par, first, last, [](int &price) { price *= taxRate; });
  // warning: the task reads thread-local 'taxRate'
  // note: a lambda in 'handle' reads the other thread's 'taxRate' here
  std::for_each(std::execution::seq, first, last, [](int &price) { price *= taxRate; });
  std::for_each(first, last, [](int &price) { price *= taxRate; });
}
} // namespace parallel_algorithm
