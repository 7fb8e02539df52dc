// Tasks that install the submitter's context, wholly or in part.
// RUN: %check_thimble %s %t

#include <thread>
#include <utility>

void record(int value);

namespace in_the_task {
thread_local int traceId;

void handle(int trace) {
  traceId = trace; // note: 'traceId' is set here
  std::jthread early([saved = traceId] {
    traceId = saved;
    record(traceId);
  });
  std::jthread late([saved = traceId] { // warning: the task reads thread-local 'traceId'
  // note: copy the value at the submission
    record(traceId); // note: a lambda in 'handle' reads the other thread's 'traceId' here
    traceId = saved;
  });
}
} // namespace in_the_task

namespace scope_object {
thread_local int traceId;

class Scope {
  int previous_;

public:
  explicit Scope(int id) : previous_(std::exchange(traceId, id)) {}
  ~Scope() { traceId = previous_; }
};
void audit() { record(traceId); } // note: 'audit' reads the other thread's 'traceId' here

void handle(int trace) {
  Scope request(trace); // note: 'traceId' is set here
  std::jthread inside([trace] {
    Scope task(trace);
    audit();
  });
  std::jthread afterwards([trace] { // warning: the task reads thread-local 'traceId'
    {
      Scope task(trace);
      audit();
    }
    audit(); // note: a lambda in 'handle' calls 'audit' here
  });
  std::jthread temporary([trace] { // warning: the task reads thread-local 'traceId'
    Scope{trace};
    audit(); // note: a lambda in 'handle' calls 'audit' here
  });
}
} // namespace scope_object

namespace cleared_before_the_read {
struct User {
  int id;
};
thread_local User *user;
void signIn(User *who) { user = who; }
void signOut() { user = nullptr; }

void handle(User *who) {
  signIn(who); // note: 'user' is set here
  std::jthread before([who] {
    signIn(who);
    record(user->id);
    signOut();
  });
  std::jthread after([who] { // warning: the task reads thread-local 'user'
    signIn(who);
    signOut();
    record(user->id); // note: a lambda in 'handle' reads the other thread's 'user' here
  });
}
} // namespace cleared_before_the_read

namespace wrapper {
thread_local int traceId;
thread_local int tenantId;

template <class F> auto traced(F work) {
  return [work, saved = traceId] {
    traceId = saved;
    work(); // note: a lambda in 'traced' calls a lambda in 'handle' here
  };
}
void handle(int trace, int tenant) {
  traceId = trace;
  tenantId = tenant; // note: 'tenantId' is set here
  std::jthread carried(traced([] { record(traceId); }));
  std::jthread notTransferred(traced([] { record(traceId + tenantId); }));
  // warning: the task reads thread-local 'tenantId'
  // note: a lambda in 'handle' reads the other thread's 'tenantId' here
}
} // namespace wrapper

namespace wrapper_reads_too_late {
thread_local int traceId;

template <class F> auto traced(F work) {
  return [work] {
    int saved = traceId; // note: a lambda in 'traced' reads the other thread's 'traceId' here
    traceId = saved;
    work();
  };
}
void handle(int trace) {
  traceId = trace; // note: 'traceId' is set here
  std::jthread task(traced([] { record(traceId); }));
  // warning: the task reads thread-local 'traceId'
}
} // namespace wrapper_reads_too_late
