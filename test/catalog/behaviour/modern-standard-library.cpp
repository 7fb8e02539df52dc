// RUN: %check_thimble %s %t %core_checks -- -std=c++23 %gcc_flags

#include <algorithm>
#include <expected>
#include <experimental/scope>
#include <flat_map>
#include <mutex>
#include <ranges>
#include <string>
#include <thread>
#include <unistd.h>
#include <variant>
#include <vector>

std::mutex mutex;
std::vector<int> keys;
int fetch(int key) { return key + sleep(1); }

void algorithm() {
  std::scoped_lock lock(mutex);
  std::ranges::for_each(keys, [](int) {});
  std::ranges::for_each(keys, fetch); // warning: for_each'
}

void view() {
  std::scoped_lock lock(mutex);
  keys = keys | std::views::transform(fetch) | std::ranges::to<std::vector>(); // warning: transform'
}

void scope_guard() {
  {
    mutex.lock();
    std::experimental::scope_exit unlock([] { mutex.unlock(); });
    keys.clear();
    sleep(1); // warning: 'sleep'
  }
  sleep(1);
}

struct Registry {
  static Registry &instance() { static Registry one; return one; }
  void update(int key) {
    counts[key] = 1;
    std::ranges::sort(sorted);
    std::ranges::copy(searched, std::back_inserter(copied));
    (void)std::ranges::find(searched, key);
  }
  std::flat_map<int, int> counts; // warning: 'counts'
  std::vector<int> sorted;        // warning: 'sorted'
  std::vector<int> copied;        // warning: 'copied'
  std::vector<int> searched;
};

void serve(int key) {
  auto update = [key] { Registry::instance().update(key); };
  std::jthread first(update), second(update);
}

std::expected<int, int> parse(int key) {
  if (key < 0)
    return std::unexpected(key);
  return key;
}

void unchecked_value(int key) {
  std::thread([key] { (void)parse(key).value(); }).detach(); // warning: bad_expected_access
}

void checked_value(int key) {
  std::thread([key] {
    if (auto result = parse(key))
      (void)result.value();
  }).detach();
}

void checked_variant(std::variant<int, long> value) {
  std::thread([value] {
    if (std::holds_alternative<int>(value))
      (void)std::get<int>(value);
  }).detach();
}

void stop_token_comes_first() {
  auto fail = [] { throw std::runtime_error("failed"); };
  std::jthread([](std::stop_token, void (*job)()) { job(); }, +fail).detach(); // warning: runtime_error
}

void catch_one_class(std::string text) {
  std::thread([text] { // warning: out_of_range
    try {
      (void)std::stoi(text);
    } catch (const std::invalid_argument &error) {
      perror(error.what());
    }
  }).detach();
}

void catch_common_base(std::string text) {
  std::thread([text] {
    try {
      (void)std::stoi(text);
    } catch (const std::logic_error &error) {
      perror(error.what());
    }
  }).detach();
}
