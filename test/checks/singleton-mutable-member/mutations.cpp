// What counts as a write, and which members need no lock.
// RUN: %check_thimble %s %t

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#define SINGLETON(Class) \
public: \
  static Class &instance() { \
    static Class object; \
    return object; \
  }

namespace arithmetic {
class Meter {
  long bytes_ = 0;
  // warning: member 'bytes_' of singleton 'Meter' is modified without synchronisation
  // note: make it atomic
  int peak_ = 0; // warning: member 'peak_' of singleton 'Meter' is modified without synchronisation
  int buckets_[8] = {};
  // warning: member 'buckets_' of singleton 'Meter' is modified without synchronisation
  // note: guard every access with one mutex
  int scale_ = 1024;
  SINGLETON(Meter) // note: 'Meter::instance' gives every thread the same object

  void record(int size) {
    bytes_ += size / scale_; // note: 'Meter::record' modifies it here with no lock held
    if (size > peak_) // note: 'Meter::record' reads it here with no lock held
      peak_ = size; // note: 'Meter::record' modifies it here with no lock held
    buckets_[size % 8]++; // note: 'Meter::record' modifies it here with no lock held
  }
};
void use() { Meter::instance().record(1); }
} // namespace arithmetic

namespace containers {
class Routes {
  std::map<std::string, int> ports_;
  // warning: member 'ports_' of singleton 'Routes' is modified without synchronisation
  std::vector<std::string> misses_;
  // warning: member 'misses_' of singleton 'Routes' is modified without synchronisation
  std::string trail_;
  // warning: member 'trail_' of singleton 'Routes' is modified without synchronisation
  std::map<std::string, int> defaults_{{"http", 80}};
  std::vector<int> weights_{1, 2};
  SINGLETON(Routes) // note: 'Routes::instance' gives every thread the same object

  int port(const std::string &name) { return ports_[name]; }
  // note: 'Routes::port' modifies it here with no lock held
  void miss(const std::string &name) {
    misses_.push_back(name); // note: 'Routes::miss' modifies it here with no lock held
    trail_.append(name); // note: 'Routes::miss' modifies it here with no lock held
  }
  int fallback(const std::string &name) {
    auto found = defaults_.find(name);
    int sum = weights_[0] + weights_.at(1) + weights_.front();
    for (int &weight : weights_)
      sum += weight;
    return found == defaults_.end() ? sum : found->second;
  }
};
} // namespace containers

namespace through_references_and_iterators {
class Scores {
  std::vector<int> decayed_{1, 2};
  // warning: member 'decayed_' of singleton 'Scores' is modified without synchronisation
  std::vector<int> ranked_{2, 1};
  // warning: member 'ranked_' of singleton 'Scores' is modified without synchronisation
  std::map<int, int> visits_{{0, 0}};
  // warning: member 'visits_' of singleton 'Scores' is modified without synchronisation
  SINGLETON(Scores) // note: 'Scores::instance' gives every thread the same object

  void decay() {
    for (int &score : decayed_) // note: 'Scores::decay' reads it here with no lock held
      score /= 2; // note: 'Scores::decay' modifies it here with no lock held
  }
  void rank() { std::sort(ranked_.begin(), ranked_.end()); }
  // note: 'Scores::rank' modifies it here with no lock held
  void visit(int page) {
    auto found = visits_.find(page); // note: 'Scores::visit' reads it here with no lock held
    if (found != visits_.end())
      ++found->second; // note: 'Scores::visit' modifies it here with no lock held
  }
};
} // namespace through_references_and_iterators

namespace passed_by_reference {
void appendLine(std::string &text) { text += '\n'; } // note: 'appendLine' performs the write here
int width(const std::string &text) { return text.size(); }

class Report {
  std::string body_;
  // warning: member 'body_' of singleton 'Report' is modified without synchronisation
  std::string title_ = "report";
  SINGLETON(Report) // note: 'Report::instance' gives every thread the same object

  int endLine() {
    appendLine(body_); // note: 'Report::endLine' modifies it here with no lock held
    return width(title_);
  }
};
} // namespace passed_by_reference

namespace mutable_member {
class Zone {
  mutable int offset_ = -1;
  // warning: member 'offset_' of singleton 'Zone' is modified without synchronisation
  mutable std::mutex mutex_;
  mutable int lookups_ = 0;
  SINGLETON(Zone) // note: 'Zone::instance' gives every thread the same object

  int offset() const {
    if (offset_ < 0) // note: 'Zone::offset' reads it here with no lock held
      offset_ = 3600; // note: 'Zone::offset' modifies it here with no lock held
    return offset_;
  }
  int lookups() const {
    std::lock_guard lock(mutex_);
    return ++lookups_;
  }
};
int use() { return Zone::instance().offset(); }
} // namespace mutable_member

namespace owning_pointer {
class History {
  std::unique_ptr<std::vector<int>> events_ = std::make_unique<std::vector<int>>();
  // warning: member 'events_' of singleton 'History' is modified without synchronisation
  std::unique_ptr<std::vector<int>> limits_ = std::make_unique<std::vector<int>>(4);
  SINGLETON(History) // note: 'History::instance' gives every thread the same object

  void add(int event) {
    if (event < limits_->back())
      events_->push_back(event); // note: 'History::add' modifies it here with no lock held
  }
};
} // namespace owning_pointer

namespace static_member {
class Tickets {
  static int issued_;
  // warning: member 'issued_' of singleton 'Tickets' is modified without synchronisation
  static constexpr int kFirst = 1000;
  static thread_local int issuedHere_;
  SINGLETON(Tickets) // note: 'Tickets::instance' gives every thread the same object

  int issue() {
    ++issuedHere_;
    return kFirst + issued_++; // note: 'Tickets::issue' modifies it here with no lock held
  }
};
int Tickets::issued_;
thread_local int Tickets::issuedHere_;
} // namespace static_member

namespace written_from_outside {
struct Flags {
  int errors = 0;
  // warning: member 'errors' of singleton 'Flags' is modified without synchronisation
  int limit = 10;
  SINGLETON(Flags) // note: 'Flags::instance' gives every thread the same object
};
bool fail() { return ++Flags::instance().errors > Flags::instance().limit; }
// note: 'fail' modifies it here with no lock held
// note: 'fail' modifies it here with no lock held
} // namespace written_from_outside

namespace synchronised_types {
class Health {
  std::atomic<int> failures_{0};
  std::atomic_flag tripped_;
  std::condition_variable changed_;
  const std::string name_ = "db";
  volatile int probes_ = 0;
  // warning: member 'probes_' of singleton 'Health' is modified without synchronisation
  SINGLETON(Health) // note: 'Health::instance' gives every thread the same object

  void fail() {
    failures_ += name_.size();
    tripped_.test_and_set();
    changed_.notify_all();
    probes_ = probes_ + 1; // note: 'Health::fail' modifies it here with no lock held
  }
};
} // namespace synchronised_types

namespace member_with_its_own_lock {
class SafeList {
  std::mutex mutex_;
  std::vector<int> items_;

public:
  void add(int item) {
    std::lock_guard lock(mutex_);
    items_.push_back(item);
  }
};
struct AtomicCounter {
  void bump() { value.fetch_add(1); }
  std::atomic<int> value{0};
};
class Events {
  SafeList recent_;
  AtomicCounter total_;
  SINGLETON(Events)

  void add(int event) {
    recent_.add(event);
    total_.bump();
  }
};
} // namespace member_with_its_own_lock

namespace member_without_a_lock {
class List {
  std::vector<int> items_;

public:
  void add(int item) { items_.push_back(item); } // note: 'List::add' performs the write here
};
class Events {
  List recent_;
  // warning: member 'recent_' of singleton 'Events' is modified without synchronisation
  SINGLETON(Events) // note: 'Events::instance' gives every thread the same object

  void add(int event) { recent_.add(event); }
  // note: 'Events::add' modifies it here with no lock held
};
} // namespace member_without_a_lock

namespace per_thread_slots {
thread_local int workerIndex;

class Counters {
  long byWorker_[16] = {};
  SINGLETON(Counters)

  void count() { ++byWorker_[workerIndex]; }
};
} // namespace per_thread_slots
