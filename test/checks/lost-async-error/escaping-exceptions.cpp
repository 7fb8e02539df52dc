// An exception that leaves a thread ends the process.
// RUN: %check_thimble %s %t

#include <cassert>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace helper_chain {
void validate(int rows) {
  if (rows < 0)
    throw std::runtime_error("corrupt file"); // note: 'validate' throws here
}
void import(int rows) { validate(rows); } // note: 'import' calls 'validate' here

void start(int rows) {
  std::thread(import, rows).detach(); // warning: 'std::runtime_error' can escape this thread
  // note: catch it at the top of the task
}
void startGuarded(int rows) {
  std::thread([rows] {
    try {
      import(rows);
    } catch (const std::exception &error) {
      std::fputs(error.what(), stderr);
    }
  }).detach();
}
} // namespace helper_chain

namespace handler_types {
struct StorageError {};
struct DiskFull : StorageError {};
void save(bool full) {
  if (full)
    throw DiskFull(); // note: 'save' throws here
}

void wrongType(bool full) {
  std::jthread saver([full] { // warning: 'handler_types::DiskFull' can escape this thread
    try {
      save(full); // note: a lambda in 'wrongType' calls 'save' here
    } catch (const std::exception &error) {
      std::fputs(error.what(), stderr);
    }
  });
}
void baseType(bool full) {
  std::jthread saver([full] {
    try {
      save(full);
    } catch (const StorageError &) {
      std::fputs("cannot save", stderr);
    }
  });
}
} // namespace handler_types

namespace library_exception_types {
void siblingType(std::string text, int &port) {
  std::jthread parser([&] { // warning: 'std::invalid_argument' can escape this thread
    try {
      port = std::stoi(text); // note: 'stoi' can throw here
    } catch (const std::runtime_error &error) {
      std::fputs(error.what(), stderr);
    }
  });
}
void baseType(std::string text, int &port) {
  std::jthread parser([&] {
    try {
      port = std::stoi(text);
    } catch (const std::logic_error &error) {
      std::fputs(error.what(), stderr);
    }
  });
}
} // namespace library_exception_types

namespace logged_and_rethrown {
void sync(int peers) {
  try {
    if (peers == 0)
      throw std::runtime_error("no peers"); // note: 'sync' throws here
  } catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
    throw;
  }
}
void start(int peers) {
  std::thread(sync, peers).detach(); // warning: 'std::runtime_error' can escape this thread
}
} // namespace logged_and_rethrown

namespace throwing_overloads {
void rotate(std::filesystem::path log) {
  std::thread([log] { std::filesystem::rename(log, "old.log"); }).detach();
  // warning: 'std::filesystem::filesystem_error' can escape this thread
  // note: 'rename' can throw here
}
void rotateQuietly(std::filesystem::path log) {
  std::thread([log] {
    std::error_code error;
    std::filesystem::rename(log, "old.log", error);
    if (error)
      std::fputs(error.message().c_str(), stderr);
  }).detach();
}
} // namespace throwing_overloads

namespace virtual_calls_and_constructors {
struct Lease {
  explicit Lease(int seconds) {
    if (seconds <= 0)
      throw std::invalid_argument("expired"); // note: 'Lease::Lease' throws here
  }
};
struct Job {
  virtual void run() = 0;
  virtual void cancel() {}
};
struct Renewal : Job {
  int seconds;
  void run() override { std::make_unique<Lease>(seconds); }
  // note: 'Renewal::run' calls 'Lease::Lease' here
};
void start(Job &job) {
  std::jthread running(&Job::run, &job); // warning: 'std::invalid_argument' can escape this thread
  std::jthread cancelling(&Job::cancel, &job);
}
} // namespace virtual_calls_and_constructors

namespace macro {
#define REQUIRE(condition) \
  do { \
    if (!(condition)) \
      throw std::logic_error(#condition); \
  } while (false)
template <class T> void checkSize(const T &items) { REQUIRE(items.size() < 100); }
// note: 'checkSize' throws here

void start(const std::vector<int> &items) {
  std::jthread checking([&] { checkSize(items); });
  // warning: 'std::logic_error' can escape this thread
  // note: a lambda in 'start' calls 'checkSize' here
}
} // namespace macro

namespace cannot_fail {
void unknown();
void *allocate(int bytes) {
  if (bytes > 1 << 20)
    throw std::bad_alloc();
  return new char[bytes];
}
void start(std::vector<std::string> &names, std::map<int, int> &counts) {
  std::jthread growing([&] {
    assert(!names.empty());
    names.push_back(std::to_string(counts[1]));
    allocate(names.size());
    unknown();
  });
}
} // namespace cannot_fail

namespace only_builds_a_throwing_lambda {
void (*onOverflow)();

void start() {
  std::jthread installing([] { onOverflow = [] { throw std::overflow_error("full"); }; });
}
} // namespace only_builds_a_throwing_lambda
