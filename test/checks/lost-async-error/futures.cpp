// Futures and promises that never deliver the failure.
// RUN: %check_thimble %s %t

#include <future>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

int charge(int cents) {
  if (cents <= 0)
    throw std::invalid_argument("nothing to charge"); // note: 'charge' throws here
  return cents;
}

namespace dropped {
void chargeLater(int cents) {
  auto receipt = std::async(std::launch::async, charge, cents);
  // warning: the task can throw 'std::invalid_argument'
  // note: call 'get' on the future
}
void cannotFail(int cents) {
  auto doubled = std::async(std::launch::async, [cents] { return cents * 2; });
}
} // namespace dropped

namespace only_waited {
void chargeAndWait(int cents) {
  auto receipt = std::async(std::launch::async, charge, cents);
  // warning: the task can throw 'std::invalid_argument'
  receipt.wait(); // note: 'wait' does not deliver the error
}
void chargeAndGet(int cents) {
  auto receipt = std::async(std::launch::async, charge, cents);
  receipt.wait();
  receipt.get();
}
} // namespace only_waited

namespace batch_only_waited {
void chargeAll(const std::vector<int> &amounts) {
  std::vector<std::future<int>> receipts;
  for (int cents : amounts)
    receipts.push_back(std::async(std::launch::async, charge, cents));
    // warning: the task can throw 'std::invalid_argument'
  for (auto &receipt : receipts)
    receipt.wait(); // note: 'wait' does not deliver the error
}
void chargeAllAndGet(const std::vector<int> &amounts) {
  std::vector<std::future<int>> receipts;
  for (int cents : amounts)
    receipts.push_back(std::async(std::launch::async, charge, cents));
  for (auto &receipt : receipts)
    receipt.get();
}
} // namespace batch_only_waited

namespace passed_on {
std::future<int> start(int cents) { return std::async(std::launch::async, charge, cents); }
void track(std::future<int> receipt);
void transferFuture(int cents) { track(std::async(std::launch::async, charge, cents)); }

class Checkout {
  std::future<int> receipt_;

public:
  void begin(int cents) { receipt_ = std::async(std::launch::async, charge, cents); }
  int finish() { return receipt_.get(); }
};
} // namespace passed_on

namespace dropped_by_the_caller {
std::future<int> start(int cents) { return std::async(std::launch::async, charge, cents); }

void forget() {
  start(1); // warning: the task can throw 'std::invalid_argument'
  // note: 'forget' calls 'start' here
}
int collect() { return start(2).get(); }
} // namespace dropped_by_the_caller

namespace packaged_task {
void forget(int cents) {
  std::packaged_task<int(int)> task(charge); // warning: the task can throw 'std::invalid_argument'
  std::thread(std::move(task), cents).detach();
}
int collect(int cents) {
  std::packaged_task<int(int)> task(charge);
  auto receipt = task.get_future();
  std::thread(std::move(task), cents).detach();
  return receipt.get();
}
} // namespace packaged_task

namespace promise_unsettled_on_return {
bool connect();

void fetch(std::promise<int> &reply) {
  std::thread([&reply] { // note: the task starts here
    if (!connect())
      return; // warning: the task ends here without settling its promise
      // note: call 'set_exception' on this path
    reply.set_value(200); // note: other paths settle the promise here
  }).detach();
}
void fetchOrFail(std::promise<int> &reply) {
  std::thread([&reply] {
    if (!connect()) {
      reply.set_exception(std::make_exception_ptr(std::runtime_error("down")));
      return;
    }
    reply.set_value(200);
  }).detach();
}
} // namespace promise_unsettled_on_return

namespace promise_unsettled_in_a_handler {
int failures;

void fetch(std::promise<int> &reply) {
  std::thread([&reply] { // note: the task starts here
    try {
      reply.set_value(charge(1)); // note: other paths settle the promise here
    } catch (const std::exception &) { // warning: the task ends here without settling its promise
      ++failures;
    }
  }).detach();
}
void fetchOrForward(std::promise<int> &reply) {
  std::thread([&reply] {
    try {
      reply.set_value(charge(1));
    } catch (...) {
      reply.set_exception(std::current_exception());
    }
  }).detach();
}
} // namespace promise_unsettled_in_a_handler

namespace promise_unsettled_in_a_helper {
bool connect();

void fetch(std::promise<int> &reply) {
  if (!connect())
    return; // warning: the task ends here without settling its promise
  reply.set_value(200);
}
void fetchWithCorrelatedBranches(std::promise<int> &reply, bool isCached) {
  if (isCached)
    reply.set_value(304);
  if (isCached)
    return;
  reply.set_value(200);
}
void start(std::promise<int> &reply, bool isCached) {
  std::thread([&] { fetch(reply); }).detach();
  std::thread([&, isCached] { fetchWithCorrelatedBranches(reply, isCached); }).detach();
}
} // namespace promise_unsettled_in_a_helper
