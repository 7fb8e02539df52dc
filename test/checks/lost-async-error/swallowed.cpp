// Handlers that discard an exception.
// RUN: %check_thimble %s %t

#include <deque>
#include <exception>
#include <functional>
#include <future>
#include <iostream>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <thread>

void upload(int size) {
  if (size > 100)
    throw std::length_error("too large"); // note: 'upload' throws here
}

// The part that every pool below has in common.
#define QUEUE \
  std::mutex mutex_; \
  std::deque<std::function<void()>> tasks_; \
  std::thread worker_{[this] { work(); }}; \
  std::function<void()> take() { \
    std::lock_guard lock(mutex_); \
    auto task = std::move(tasks_.front()); \
    tasks_.pop_front(); \
    return task; \
  } \
\
public: \
  void post(std::function<void()> task) { \
    std::lock_guard lock(mutex_); \
    tasks_.push_back(std::move(task)); \
  }

namespace in_the_task {
void start(int size) {
  std::thread([size] {
    try {
      upload(size); // note: a lambda in 'start' calls 'upload' here
    } catch (const std::exception &) {
    // warning: this empty handler discards 'std::length_error' from a task
    // note: log the error
    }
  }).detach();
}
} // namespace in_the_task

namespace logged_stored_or_forwarded {
void start(int size, std::exception_ptr &failure, bool &failed, std::function<void(const char *)> onError) {
  std::jthread logs([=] {
    try {
      upload(size);
    } catch (const std::exception &error) {
      std::cerr << error.what();
    }
  });
  std::jthread stores([&] {
    try {
      upload(size);
    } catch (...) {
      failure = std::current_exception();
    }
  });
  std::jthread flags([&] {
    try {
      upload(size);
    } catch (...) {
      failed = true;
    }
  });
  std::jthread forwards([=] {
    try {
      upload(size);
    } catch (const std::exception &error) {
      onError(error.what());
    }
  });
}
} // namespace logged_stored_or_forwarded

namespace nothing_to_swallow {
void start(int &count) {
  std::jthread counting([&] {
    try {
      ++count;
    } catch (...) {
    }
  });
}
} // namespace nothing_to_swallow

namespace not_asynchronous {
void tryUpload(int size) {
  try {
    upload(size);
  } catch (...) {
  }
}
} // namespace not_asynchronous

namespace callee_logs_first {
void send(int size) {
  if (size > 100) {
    std::cerr << "cannot send " << size << " bytes\n";
    throw std::length_error("too large");
  }
}
void start(int size) {
  std::jthread sending([size] {
    try {
      send(size);
    } catch (...) {
    }
  });
}
} // namespace callee_logs_first

namespace pool_swallows {
class Pool {
  void work() {
    while (auto task = take()) {
      try {
        task(); // note: 'Pool::work' calls a lambda in 'use' here
      } catch (...) { // warning: this empty handler discards 'std::length_error' from a task
      }
    }
  }
  QUEUE
};
void use(Pool &pool, int size) {
  pool.post([size] { upload(size); }); // note: a lambda in 'use' calls 'upload' here
  pool.post([size] { upload(size * 2); });
}
} // namespace pool_swallows

namespace pool_has_an_error_handler {
class Pool {
  std::function<void(std::exception_ptr)> onError_;
  void work() {
    while (auto task = take()) {
      try {
        task();
      } catch (...) {
        onError_(std::current_exception());
      }
    }
  }
  QUEUE
};
void use(Pool &pool, int size) {
  pool.post([size] { upload(size); });
}
} // namespace pool_has_an_error_handler

namespace pool_has_no_handler {
class Pool {
  void work() {
    while (auto task = take())
      task(); // note: 'Pool::work' calls a lambda in 'use' here
  }
  QUEUE // warning: 'std::length_error' can escape this thread
  // note: a lambda in 'Pool::Pool' calls 'Pool::work' here
  // note: catch it at the top of the task
};
void use(Pool &pool, int size) {
  pool.post([size] { upload(size); }); // note: a lambda in 'use' calls 'upload' here
}
} // namespace pool_has_no_handler

namespace pool_needs_no_handler {
class Pool {
  void work() {
    while (auto task = take())
      task();
  }
  QUEUE
};
void use(Pool &pool, int size) {
  pool.post([size] { std::cout << size; });
}
} // namespace pool_needs_no_handler

// The pool's handler never sees what a packaged task throws.
namespace pool_returns_a_future {
class Pool {
  void work() {
    while (auto task = take()) {
      try {
        task();
      } catch (const std::exception &error) {
        std::cerr << error.what();
      }
    }
  }
  QUEUE
  template <class F> std::future<void> submit(F work) {
    auto task = std::make_shared<std::packaged_task<void()>>(std::move(work));
    auto done = task->get_future();
    post([task] { (*task)(); });
    return done;
  }
};
void use(Pool &pool, int size) {
  pool.submit([size] { upload(size); }); // warning: the task can throw 'std::length_error'
  // note: 'use' calls 'Pool::submit' here
  // note: a lambda in 'use' calls 'upload' here
  // note: call 'get' on the future
  pool.submit([size] { upload(size); }).get();
  pool.submit([size] { std::cout << size; });
}
} // namespace pool_returns_a_future
