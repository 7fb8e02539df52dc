// REQUIRES: stdexec
// RUN: catalog-coverage stdexec.yaml --source %s -- -w -std=c++20

#include <exec/scope.hpp>
#include <exec/static_thread_pool.hpp>
#include <stdexec/execution.hpp>

void calls(exec::static_thread_pool &pool) {
  exec::scope_guard cleanup{[]() noexcept {}};
  stdexec::sync_wait(stdexec::just()); stdexec::sync_wait_with_variant(stdexec::just());
  stdexec::bulk(stdexec::par, 2, [](int) {}); stdexec::bulk_chunked(stdexec::par, 2, [](int, int) {});
}
