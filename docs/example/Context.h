#ifndef ORDERS_CONTEXT_H
#define ORDERS_CONTEXT_H

#include <string>
#include <utility>

/// Ties audit records to the request that caused them.
inline thread_local std::string CurrentTraceId;

/// The currency that the customer asked for; empty means the shop's own.
inline thread_local std::string CurrentCurrency;

/// Installs a trace id until the end of the scope.
class TraceScope {
public:
  explicit TraceScope(std::string Id) : Previous(CurrentTraceId) {
    CurrentTraceId = std::move(Id);
  }
  TraceScope(const TraceScope &) = delete;
  TraceScope &operator=(const TraceScope &) = delete;
  ~TraceScope() { CurrentTraceId = std::move(Previous); }

private:
  std::string Previous;
};

#endif
