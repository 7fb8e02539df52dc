// Error handling as larger programs write it.
// RUN: %check_thimble %s %t

#include <cstdio>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

void upload(int size) {
  if (size > 100)
    throw std::length_error("too large"); // note: 'upload' throws here
}

namespace guarding_wrapper {
template <class F> std::thread spawnLogged(F body) {
  return std::thread([body] {
    try {
      body();
    } catch (const std::exception &error) {
      std::fputs(error.what(), stderr);
    }
  });
}
void start(int size) {
  spawnLogged([size] { upload(size); }).detach();
}
} // namespace guarding_wrapper

namespace function_try_block {
void run(int size) try {
  upload(size);
} catch (const std::exception &error) {
  std::fputs(error.what(), stderr);
}
void start(int size) { std::thread(run, size).detach(); }
} // namespace function_try_block

namespace shared_handler {
void logCurrent() {
  try {
    throw;
  } catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
  }
}
void start(int size) {
  std::jthread task([size] {
    try {
      upload(size);
    } catch (...) {
      logCurrent();
    }
  });
}
} // namespace shared_handler

namespace translated {
struct UploadFailed {};
void start(int size) {
  std::jthread task([size] { // warning: 'translated::UploadFailed' can escape this thread
  // note: catch it at the top of the task
    try {
      upload(size);
    } catch (const std::exception &) {
      throw UploadFailed(); // note: a lambda in 'start' throws here
    }
  });
}
} // namespace translated

namespace checked_before_access {
void start(const std::map<int, int> &limits, const std::optional<int> &requested, int &result) {
  std::jthread task([&] {
    if (requested.has_value())
      result = requested.value();
    if (limits.count(1))
      result += limits.at(1);
  });
}
} // namespace checked_before_access

namespace stop_request_is_control_flow {
struct Stop {};
void step(bool stopping) {
  if (stopping)
    throw Stop();
}
void start(bool &stopping) {
  std::jthread task([&] {
    for (;;) {
      try {
        step(stopping);
      } catch (const Stop &) {
        break;
      }
    }
  });
}
} // namespace stop_request_is_control_flow

namespace falls_back_to_a_default {
int portOf(const std::string &text) {
  try {
    return std::stoi(text);
  } catch (const std::exception &) {
  }
  return 80;
}
void start(const std::string &text, int &port) {
  std::jthread task([&] { port = portOf(text); });
}
} // namespace falls_back_to_a_default

namespace retries_and_then_reports {
void start(int size) {
  std::jthread task([size] {
    for (int attempt = 0; attempt < 3; ++attempt) {
      try {
        upload(size);
        return;
      } catch (const std::exception &) {
      }
    }
    std::fputs("upload failed\n", stderr);
  });
}
} // namespace retries_and_then_reports

namespace member_future_only_waited {
class Backup {
  std::future<void> running_;

public:
  void start(int size) {
    running_ = std::async(std::launch::async, upload, size);
    // warning: the task can throw 'std::length_error'
    // note: call 'get' on the future
  }
  void finish() { running_.wait(); } // note: 'wait' does not deliver the error
};
} // namespace member_future_only_waited

namespace shared_and_moved_futures {
void viaShare(int size) {
  std::shared_future<void> done = std::async(std::launch::async, upload, size).share();
  done.get();
}
void viaCapture(int size, std::function<void()> &finish) {
  auto done = std::async(std::launch::async, upload, size).share();
  finish = [done] { done.get(); };
}
void afterATimedWait(int size) {
  auto done = std::async(std::launch::async, upload, size);
  if (done.wait_for(std::chrono::seconds(1)) == std::future_status::ready)
    done.get();
}
} // namespace shared_and_moved_futures

namespace get_inside_a_thread {
void start(int size) {
  std::jthread outer([size] { // warning: 'std::length_error' can escape this thread
    std::async(std::launch::async, upload, size).get();
    // note: a lambda in 'start' calls 'upload' here
  });
}
} // namespace get_inside_a_thread

namespace promise_moved_to_callee {
void complete(std::promise<int> reply);
bool cached();

void fetch(std::promise<int> reply) {
  std::thread([reply = std::move(reply)]() mutable {
    if (cached())
      return reply.set_value(304);
    complete(std::move(reply));
  }).detach();
}
} // namespace promise_moved_to_callee

namespace keeps_a_default_value {
void reply(int port);
void start(const std::string &text) {
  std::jthread withDefault([&] {
    int port = 80;
    try {
      port = std::stoi(text);
    } catch (...) {
    }
    reply(port);
  });
  std::jthread withoutDefault([&] {
    try {
      reply(std::stoi(text));
    } catch (...) { // warning: this empty handler discards 'std::invalid_argument'
    }
  });
}
} // namespace keeps_a_default_value
