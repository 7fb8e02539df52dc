// Which containers are work queues, and what gives their producers backpressure.
// RUN: %check_thimble %s %t

#include <coroutine>
#include <deque>
#include <memory>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <vector>

using Job = void (*)();
void handle(int client);
void job();

#define DRAIN(queue)                                                           \
  void launch() {                                                              \
    std::thread([&] {                                                          \
      for (;;) {                                                               \
        auto next = queue.front();                                             \
        queue.pop_front();                                                     \
        next();                                                                \
      }                                                                        \
    }).detach();                                                               \
  }

namespace plain_queue {
std::deque<Job> jobs;
DRAIN(jobs)
void add(Job next) { jobs.push_back(next); } // warning: 'add' adds work to 'jobs'
void addUrgent(Job next) { jobs.push_front(next); } // note: 'addUrgent' also adds to the queue
} // namespace plain_queue

namespace timers {
std::deque<Job> timer;
DRAIN(timer)
void add(Job next) { timer.push_back(next); }
} // namespace timers

namespace suspended_coroutines {
std::deque<std::coroutine_handle<>> ready;
DRAIN(ready)
void add(std::coroutine_handle<> next) { ready.push_back(next); }
} // namespace suspended_coroutines

namespace trimmed_afterwards {
std::deque<Job> jobs;
DRAIN(jobs)
void add(Job next) {
  jobs.push_back(next);
  if (jobs.size() > 100)
    jobs.pop_front();
}
} // namespace trimmed_afterwards

namespace only_counted_afterwards {
std::deque<Job> jobs;
DRAIN(jobs)
void add(Job next) {
  jobs.push_back(next); // warning: 'add' adds work to 'jobs'
  if (jobs.size() > 100)
    handle(0);
}
} // namespace only_counted_afterwards

namespace periodic_producer {
std::deque<Job> jobs;
DRAIN(jobs)
static void add(Job next) { jobs.push_back(next); }
void tick() {
  for (;;) {
    sleep(1);
    add(job);
  }
}
} // namespace periodic_producer

namespace input_driven_producer {
std::deque<Job> jobs;
DRAIN(jobs)
static void add(Job next) { jobs.push_back(next); } // warning: 'add' adds work to 'jobs'
void serve(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    add(job);
}
} // namespace input_driven_producer

namespace filled_by_its_constructor {
struct Batch {
  explicit Batch(Job first) { jobs.push_back(first); }
  DRAIN(jobs)
  std::deque<Job> jobs;
};
struct Stream {
  void add(Job next) { jobs.push_back(next); } // warning: adds work to 'jobs'
  DRAIN(jobs)
  std::deque<Job> jobs;
};
} // namespace filled_by_its_constructor

namespace searched_or_in_order {
std::vector<int> watched, messages;
void launch() {
  std::thread([] {
    for (;;) {
      sleep(1);
      for (auto each = watched.begin(); each != watched.end();)
        each = *each < 0 ? watched.erase(each) : each + 1;
    }
  }).detach();
  std::thread([] {
    for (;;) {
      sleep(1);
      handle(messages.front());
      messages.erase(messages.begin());
    }
  }).detach();
}
void watch(int id) { watched.push_back(id); }
void post(int id) { messages.push_back(id); } // warning: 'post' adds work to 'messages'
} // namespace searched_or_in_order

namespace linked_lists {
struct Peer { Peer *next; int fd; };
struct Task { Task *next; Job run; };
Peer *peers;
Task *tasks;
void launch() {
  std::thread([] {
    for (;;) {
      sleep(1);
      Peer *peer = peers;
      peers = peer->next;
      Task *task = tasks;
      tasks = task->next;
      task->run();
    }
  }).detach();
}
void addPeer(Peer *peer) { peer->next = peers; peers = peer; }
void addTask(Task *task) { task->next = tasks; tasks = task; } // warning: 'addTask' adds work to 'tasks'
} // namespace linked_lists

namespace joinable_test {
std::thread helper;
void tested(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    if (!helper.joinable()) {
      std::thread fresh(job);
      helper.swap(fresh);
    }
}
void untested(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0) {
    std::thread fresh(job); // warning: starts a new thread for each task
    helper.swap(fresh);
  }
}
} // namespace joinable_test

namespace wait_for_something_else {
struct Ticket { std::thread thread; };
void await(Ticket &ticket) { ticket.thread.join(); }
static void startOwn(Ticket &ticket) { std::thread(job).detach(); }
static void startOther(Ticket &ticket) { std::thread(job).detach(); } // warning: starts a new thread for each task
void own(int listener, Ticket &ticket) {
  while (accept(listener, nullptr, nullptr) >= 0) {
    startOwn(ticket);
    await(ticket);
  }
}
void other(int listener, Ticket &ticket, Ticket &unrelated) {
  while (accept(listener, nullptr, nullptr) >= 0) {
    startOther(ticket);
    await(unrelated);
  }
}
} // namespace wait_for_something_else

namespace local_table_of_clients {
void recorded(int listener) {
  std::vector<int> clients;
  for (int client; (client = accept(listener, nullptr, nullptr)) >= 0;)
    if (clients.size() < 100) {
      clients.push_back(client);
      std::thread(handle, client).detach();
    }
}
void unrecorded(int listener) {
  std::vector<int> clients;
  for (int client; (client = accept(listener, nullptr, nullptr)) >= 0;)
    if (clients.size() < 100)
      std::thread(handle, client).detach(); // warning: starts a new thread for each task
}
} // namespace local_table_of_clients

namespace distant_limit {
std::deque<int> clients;
static void near3() { std::thread(job).detach(); }
static void near2() { near3(); }
static void near1() { near2(); }
static void near0() { near1(); }
static void far4() { std::thread(job).detach(); } // warning: starts a new thread for each task
static void far3() { far4(); }
static void far2() { far3(); }
static void far1() { far2(); }
static void far0() { far1(); }
void serve(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    if (clients.size() < 100) {
      near0();
      far0();
    }
}
} // namespace distant_limit

namespace clearing_is_no_flag {
std::shared_ptr<int> cleared, claimed;
void clears(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    if (cleared) {
      cleared.reset();
      std::thread(job).detach(); // warning: starts a new thread for each task
    }
}
void claims(int listener, std::shared_ptr<int> token) {
  while (accept(listener, nullptr, nullptr) >= 0)
    if (!claimed) {
      claimed = token;
      std::thread(job).detach();
    }
}
} // namespace clearing_is_no_flag

namespace detached_from_its_variable {
void job();
std::thread kept, detached;
void serve(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    if (!kept.joinable())
      kept = std::thread(job);
}
void serveDetached(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0)
    if (!detached.joinable()) {
      detached = std::thread(job); // warning: starts a new thread for each task
      detached.detach();
    }
}
} // namespace detached_from_its_variable

namespace threads_for_special_requests {
bool isRequested();
void serve();
void calibrate() { std::thread(serve).detach(); }
void maintain() { if (isRequested()) calibrate(); }
void administer() { if (isRequested()) maintain(); }
void route() { if (isRequested()) administer(); }
void spawn() { std::thread(serve).detach(); } // warning: starts a new thread for each task
void handle() { if (isRequested()) spawn(); }
void loop(int listener) {
  while (accept(listener, nullptr, nullptr) >= 0) {
    route();
    handle();
  }
}
} // namespace threads_for_special_requests
