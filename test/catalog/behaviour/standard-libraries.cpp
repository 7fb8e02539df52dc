// REQUIRES: libcxx
// RUN: %check_thimble %s %t %core_checks
// RUN: mv %t/output %t.libstdc++
// RUN: %check_thimble %s %t %core_checks -- -stdlib=libc++
// RUN: diff %t.libstdc++ %t/output
//
// The findings and their notes are the same on libstdc++ and on libc++.

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <semaphore>
#include <shared_mutex>
#include <sys/socket.h>
#include <vector>
using namespace std::chrono_literals;

std::mutex mutex, other;

void waits(std::shared_future<int> result, std::condition_variable_any &changed, std::atomic<int> &state,
           std::binary_semaphore &permit) {
  std::unique_lock held(mutex);
  changed.wait(held);
  std::this_thread::sleep_for(0s);
  std::this_thread::sleep_for(1s); // warning: sleep
  result.wait(); // warning: another thread
  held.unlock();
  held.lock();
  state.wait(0); // warning: another thread
  permit.acquire(); // warning: another thread
  std::scoped_lock inner(other);
  changed.wait(held); // warning: 'other' is held
}

struct Registry {
  static Registry &instance() { static Registry one; return one; }
  void record(int key, std::string name) {
    ++calls;
    counts[key] = 1;
    names->push_back(name);
    std::unique_lock held(table);
    guarded += name;
  }
  size_t length() { std::shared_lock held(table); return guarded.size(); }
  std::atomic<int> calls;
  std::map<int, int> counts; // warning: 'counts'
  std::unique_ptr<std::vector<std::string>> names; // warning: 'names'
  std::shared_mutex table;
  std::string guarded;
};

void serve(int listener) {
  for (;;)
    std::thread([](int) {}, accept(listener, nullptr, nullptr)).detach(); // warning: a new thread
}

thread_local int tenant;
int handOver(int id) {
  tenant = id;
  std::function<int()> work = [] { return tenant; };
  return std::async(std::launch::async, work).get(); // warning: 'tenant'
}

void errors(std::string text, std::optional<int> maybe) {
  std::async([text] { std::stoi(text); }).wait(); // warning: only waited for
  std::async([text] { std::stoi(text); }).get();
  std::thread([maybe] { maybe.value(); }).join(); // warning: 'std::bad_optional_access'
  std::thread([text] { std::filesystem::remove(text); }).join(); // warning: filesystem_error
  std::thread([text] { std::error_code error; std::filesystem::remove(text, error); }).join();
}
