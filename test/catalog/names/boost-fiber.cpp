// REQUIRES: boost
// RUN: catalog-coverage boost-fiber.yaml --source %s -- -w -std=c++17

#include <boost/fiber/all.hpp>
using namespace boost::fibers;

void calls(condition_variable &c, condition_variable_any &general, std::unique_lock<mutex> &held, barrier &b,
           buffered_channel<int> &buffered, unbuffered_channel<int> &direct, int value) {
  boost::this_fiber::yield(); boost::this_fiber::sleep_for(std::chrono::seconds(1));
  boost::this_fiber::sleep_until(std::chrono::steady_clock::now());
  fiber([] {}).join(); b.wait(); c.wait(held); general.wait(held);
  buffered.push(1); direct.pop(value); direct.value_pop();
  future<void> result = async([] {});
  result.wait(); result.get();
}
