// Context as larger programs keep it.
// RUN: %check_thimble %s %t

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

void record(int value);

namespace static_member_and_scope {
class Request {
  static inline thread_local Request *current_;
  Request *outer_;

public:
  int id;
  explicit Request(int id) : outer_(current_), id(id) { current_ = this; }
  ~Request() { current_ = outer_; }
  static Request *current() { return current_; }
  // note: 'Request::current' reads the other thread's 'current_' here
};
void handle(int id) {
  Request request(id); // note: 'current_' is set here
  std::jthread lost([] { record(Request::current()->id); });
  // warning: the task reads thread-local 'current_'
  // note: a lambda in 'handle' calls 'Request::current' here
  // note: copy the value at the submission
  std::jthread own([id] {
    Request nested(id);
    record(Request::current()->id);
  });
}
} // namespace static_member_and_scope

namespace key_value_context {
std::map<std::string, int> &fields() {
  thread_local std::map<std::string, int> values;
  return values;
}
void writeFields() {
  for (const auto &[key, value] : fields())
  // note: 'writeFields' reads the other thread's 'values' here
    record(value);
}
void handle(int user) {
  fields()["user"] = user; // note: 'values' is set here
  std::jthread lost(writeFields); // warning: the task reads thread-local 'values'
  std::jthread carried([copy = fields()] {
    fields() = copy;
    writeFields();
  });
}
} // namespace key_value_context

namespace stack_of_spans {
thread_local std::vector<int> spans;
struct Span {
  explicit Span(int id) { spans.push_back(id); }
  ~Span() { spans.pop_back(); }
};
void handle(int id) {
  Span span(id); // note: 'spans' is set here
  std::jthread lost([] { record(spans.back()); }); // warning: the task reads thread-local 'spans'
  // note: a lambda in 'handle' reads the other thread's 'spans' here
  std::jthread own([id] {
    Span child(id);
    record(spans.back());
  });
}
} // namespace stack_of_spans

namespace optional_value {
thread_local std::optional<int> deadline;

void handle(int seconds) {
  deadline.emplace(seconds); // note: 'deadline' is set here
  std::jthread task([] { record(deadline.value_or(0)); });
  // warning: the task reads thread-local 'deadline'
  // note: a lambda in 'handle' reads the other thread's 'deadline' here
}
} // namespace optional_value

namespace address_taken_by_the_submitter {
thread_local int progress;

void handle(int start) {
  progress = start;
  int &mine = progress;
  std::jthread task([&mine] { record(mine); });
}
} // namespace address_taken_by_the_submitter

namespace last_error {
thread_local int lastError;
bool open(int file) {
  if (file >= 0)
    return true;
  lastError = file;
  return false;
}
void load(int file) {
  if (!open(file))
    record(lastError);
}
void handle() {
  load(1);
  std::jthread task(load, 2);
}
} // namespace last_error

namespace reentrancy_flag {
thread_local bool inHook;
void hook() {
  if (inHook)
    return;
  inHook = true;
  record(1);
  inHook = false;
}
void handle() {
  hook();
  std::jthread task(hook);
}
} // namespace reentrancy_flag

namespace marks_the_main_thread {
thread_local bool onMainThread;
void redraw() { record(onMainThread); }

void run() {
  onMainThread = true;
  std::jthread task(redraw);
}
} // namespace marks_the_main_thread

namespace connection_per_thread {
struct Connection {
  int query();
};
Connection &connection() {
  thread_local std::unique_ptr<Connection> mine;
  if (!mine)
    mine = std::make_unique<Connection>();
  return *mine;
}
void handle() {
  record(connection().query());
  std::jthread task([] { record(connection().query()); });
}
} // namespace connection_per_thread

namespace nested_submission {
thread_local int traceId;

void handle(int trace) {
  std::jthread outer([trace] {
    traceId = trace; // note: 'traceId' is set here
    std::jthread inner([] { record(traceId); }); // warning: the task reads thread-local 'traceId'
    // note: a lambda in 'handle' reads the other thread's 'traceId' here
  });
}
} // namespace nested_submission
