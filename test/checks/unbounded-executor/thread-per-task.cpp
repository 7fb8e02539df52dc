// A new thread for each external input.
// RUN: %check_thimble %s %t

#include <atomic>
#include <cstdio>
#include <functional>
#include <future>
#include <iostream>
#include <semaphore>
#include <string>
#include <sys/socket.h>
#include <thread>
#include <vector>

void handle(int client);

namespace accept_loop {
void serve(int listener) {
  while (true) { // note: this loop iterates once for each input
    int client = accept(listener, nullptr, nullptr);
    std::thread(handle, client).detach(); // warning: 'serve' starts a new thread for each task
    // note: run the tasks on a fixed number of threads
  }
}
} // namespace accept_loop

namespace receive_loop_and_async {
void serve(int fd) {
  std::vector<std::future<void>> running;
  char request;
  while (recv(fd, &request, 1, 0) > 0) // note: this loop iterates once for each input
    running.push_back(std::async(std::launch::async, handle, request));
    // warning: 'serve' starts a new thread for each task
}
} // namespace receive_loop_and_async

namespace read_loop_and_emplace {
void serve(std::vector<std::jthread> &running) {
  for (std::string line; std::getline(std::cin, line);)
  // note: this loop iterates once for each input
    running.emplace_back(handle, line.size()); // warning: 'serve' starts a new thread for each task
}
} // namespace read_loop_and_emplace

namespace through_helpers {
class Server {
  int listener_;
  int nextClient() { return accept(listener_, nullptr, nullptr); }
  void onClient(int client) {
    std::thread session([client] { handle(client); });
    // warning: 'Server::onClient' starts a new thread for each task
    session.detach();
  }

public:
  void run() {
    for (int client; (client = nextClient()) >= 0;)
    // note: this loop iterates once for each input
      onClient(client); // note: 'Server::run' calls 'Server::onClient' here
  }
};
} // namespace through_helpers

namespace message_callback {
class Subscriber {
  std::function<void(int)> onMessage_;

public:
  void subscribe(std::function<void(int)> callback) { onMessage_ = std::move(callback); }
  void pump(int fd) {
    char message;
    while (recv(fd, &message, 1, 0) > 0) // note: this loop iterates once for each input
      onMessage_(message); // note: 'Subscriber::pump' calls a lambda in 'wire' here
  }
};
void wire(Subscriber &subscriber) {
  subscriber.subscribe([](int message) {
    std::thread(handle, message).detach();
    // warning: a lambda in 'wire' starts a new thread for each task
  });
}
} // namespace message_callback

namespace executor_class {
struct Executor {
  virtual void execute(std::function<void()> task) = 0;
};
struct ThreadPerTask : Executor {
  void execute(std::function<void()> task) override {
    std::thread(std::move(task)).detach();
    // warning: 'ThreadPerTask::execute' starts a new thread for each task
  }
};
struct Inline : Executor {
  void execute(std::function<void()> task) override { task(); }
};
} // namespace executor_class

namespace fixed_workers {
void acceptConnections(int listener) {
  for (;;)
    handle(accept(listener, nullptr, nullptr));
}
void start(int listener, int configured, std::vector<std::thread> &workers) {
  for (int i = 0; i < 4; ++i)
    workers.emplace_back(acceptConnections, listener);
  for (unsigned i = 0; i < std::thread::hardware_concurrency(); ++i)
    workers.emplace_back(acceptConnections, listener);
  while (configured--)
    std::thread(acceptConnections, listener).detach();
}
} // namespace fixed_workers

namespace semaphore {
std::counting_semaphore<64> slots(64);

void serve(int listener) {
  for (;;) {
    int client = accept(listener, nullptr, nullptr);
    slots.acquire();
    std::thread([client] {
      handle(client);
      slots.release();
    }).detach();
  }
}
} // namespace semaphore

namespace counter_that_rejects {
std::atomic<int> active;

bool admit() { return active < 100; }

void serve(int listener) {
  for (;;) {
    int client = accept(listener, nullptr, nullptr);
    if (!admit()) {
      shutdown(client, SHUT_RDWR);
      continue;
    }
    ++active;
    std::thread([client] {
      handle(client);
      --active;
    }).detach();
  }
}
} // namespace counter_that_rejects

namespace counter_that_only_logs {
std::atomic<int> active;

void serve(int listener) {
  for (;;) { // note: this loop iterates once for each input
    int client = accept(listener, nullptr, nullptr);
    if (client < 0)
      continue;
    if (++active > 100)
      std::fprintf(stderr, "%d clients\n", active.load());
    std::thread([client] { // warning: 'serve' starts a new thread for each task
      handle(client);
      --active;
    }).detach();
  }
}
} // namespace counter_that_only_logs

namespace waits_for_each {
void serve(int listener) {
  for (;;) {
    int client = accept(listener, nullptr, nullptr);
    auto first = std::async(std::launch::async, handle, client);
    std::thread second(handle, client);
    std::jthread third(handle, client);
    first.get();
    second.join();
  }
}
} // namespace waits_for_each

namespace started_once {
class Server {
  bool reaping_ = false;
  std::once_flag reporting_;

public:
  void run(int listener) {
    std::thread(handle, listener).detach();
    for (;;) {
      handle(accept(listener, nullptr, nullptr));
      std::call_once(reporting_, [] { std::thread(handle, 1).detach(); });
      if (!reaping_) {
        reaping_ = true;
        std::thread(handle, 0).detach();
      }
    }
  }
};
} // namespace started_once

namespace thin_wrapper_called_once {
void spawn(void (*body)(int), int argument) { std::thread(body, argument).detach(); }
void startHousekeeping() { spawn(handle, 0); }
} // namespace thin_wrapper_called_once

namespace thin_wrapper_in_a_loop {
void spawn(void (*body)(int), int argument) { std::thread(body, argument).detach(); }
// note: the thread starts here
void startHousekeeping() { spawn(handle, 0); }
void serve(int listener) {
  for (;;) // note: this loop iterates once for each input
    spawn(handle, accept(listener, nullptr, nullptr));
    // warning: 'serve' starts a new thread for each task
    // note: 'serve' calls 'spawn' here
}
} // namespace thin_wrapper_in_a_loop
