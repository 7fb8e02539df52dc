// What makes an object shared.
// RUN: %check_thimble %s %t

#include <memory>
#include <mutex>
#include <thread>

namespace local_static_by_reference {
class Stats {
  long hits_ = 0;
  // warning: member 'hits_' of singleton 'Stats' is modified without synchronisation
  // note: make it atomic

public:
  static Stats &get() { // note: 'Stats::get' gives every thread the same object
    static Stats stats;
    return stats;
  }
  void hit() { ++hits_; } // note: 'Stats::hit' modifies it here with no lock held
};
} // namespace local_static_by_reference

namespace local_static_by_pointer {
struct Ids {
  int next() { return last++; } // note: 'Ids::next' modifies it here with no lock held
  int last = 0; // warning: member 'last' of singleton 'Ids' is modified without synchronisation
};
Ids *ids() { // note: 'ids' gives every thread the same object
  static Ids *leaked = new Ids;
  return leaked;
}
int newId() { return ids()->next(); }
} // namespace local_static_by_pointer

namespace returned_by_value {
struct Cursor {
  void advance() { ++offset; }
  int offset = 0;
};
Cursor start() {
  static Cursor prototype;
  return prototype;
}
void scan() { start().advance(); }
} // namespace returned_by_value

namespace ordinary_class {
class Parser {
  int line_ = 0;

public:
  static Parser &instance(Parser &given) { return given; }
  void newline() { ++line_; }
};
void parse() { Parser().newline(); }
} // namespace ordinary_class

namespace instance_pointer {
class Audit {
  static Audit *const instance_;
  int records_ = 0;
  // warning: member 'records_' of singleton 'Audit' is modified without synchronisation

public:
  static Audit *instance() { return instance_; }
  // note: 'Audit::instance' gives every thread the same object
  void record() { records_ += 1; } // note: 'Audit::record' modifies it here with no lock held
};
Audit *const Audit::instance_ = new Audit;
} // namespace instance_pointer

namespace lazy_instance {
class Codec {
  static Codec *instance_;
  // warning: member 'instance_' of singleton 'Codec' is modified without synchronisation
  // note: make the instance a function-local static

public:
  static Codec *instance() { // note: 'Codec::instance' gives every thread the same object
    if (!instance_) // note: 'Codec::instance' reads it here with no lock held
      instance_ = new Codec; // note: 'Codec::instance' modifies it here with no lock held
    return instance_;
  }
};
Codec *Codec::instance_;
} // namespace lazy_instance

namespace double_checked_instance {
class Codec {
  static inline std::unique_ptr<Codec> instance_;
  // warning: member 'instance_' of singleton 'Codec' is locked at some accesses and not at others
  // note: hold the same mutex at every access
  static inline std::mutex mutex_;

public:
  static Codec &instance() { // note: 'Codec::instance' gives every thread the same object
    if (!instance_) { // note: 'Codec::instance' reads it here with no lock held
      std::lock_guard lock(mutex_);
      if (!instance_)
        instance_ = std::make_unique<Codec>();
        // note: 'Codec::instance' modifies it here under 'mutex_'
    }
    return *instance_;
  }
};
} // namespace double_checked_instance

namespace synchronised_instance {
class Locked {
  static inline Locked *instance_;
  static inline std::mutex mutex_;

public:
  static Locked *instance() {
    std::lock_guard lock(mutex_);
    if (!instance_)
      instance_ = new Locked;
    return instance_;
  }
};
class Once {
  static inline std::shared_ptr<Once> instance_;
  static inline std::once_flag created_;

public:
  static std::shared_ptr<Once> instance() {
    std::call_once(created_, [] { instance_ = std::make_shared<Once>(); });
    return instance_;
  }
};
} // namespace synchronised_instance

namespace crtp {
template <class T> struct Unique {
  static T &self() { // note: 'Unique::self' gives every thread the same object
    static T object;
    return object;
  }
};
class Quota : public Unique<Quota> {
  int used_ = 0; // warning: member 'used_' of singleton 'Quota' is modified without synchronisation

public:
  void use() { ++used_; } // note: 'Quota::use' modifies it here with no lock held
};
void handle() { Quota::self().use(); }
} // namespace crtp

namespace holder_typedef {
template <class T> struct Holder {
  static T *get() { // note: 'Holder::get' gives every thread the same object
    static T object;
    return &object;
  }
};
struct Timers {
  void arm() { ++armed; } // note: 'Timers::arm' modifies it here with no lock held
  int armed = 0;
  // warning: member 'armed' of singleton 'Timers' is modified without synchronisation
};
typedef Holder<Timers> TimerManager;
void schedule() { TimerManager::get()->arm(); }
} // namespace holder_typedef

namespace made_by_a_macro {
#define DEFINE_INSTANCE(Class) \
  Class &Class::instance() { \
    static std::shared_ptr<Class> owner(new Class); \
    static Class &object = *owner; \
    return object; \
  }
class Notices {
  int sent_ = 0;
  // warning: member 'sent_' of singleton 'Notices' is modified without synchronisation

public:
  static Notices &instance();
  void send() { sent_++; } // note: 'Notices::send' modifies it here with no lock held
};
DEFINE_INSTANCE(Notices) // note: 'Notices::instance' gives every thread the same object
} // namespace made_by_a_macro

namespace per_thread_instance {
class Arena {
  int used_ = 0;

public:
  static Arena &local() {
    static thread_local Arena arena;
    return arena;
  }
  void take(int bytes) { used_ += bytes; }
};
void work() { std::thread([] { Arena::local().take(8); }).detach(); }
} // namespace per_thread_instance

namespace global_reached_by_a_task {
struct Totals {
  void add(int n) { bytes += n; } // note: 'Totals::add' performs the write here
  long bytes = 0; // warning: member 'bytes' of shared 'Totals' is modified without synchronisation
};
struct Progress {
  void step() { ++steps; }
  int steps = 0;
};
Totals totals;
Progress progress;

void download() {
  for (int part = 0; part < 4; ++part) {
    std::thread([part] { totals.add(part); }).detach();
    // note: a lambda in 'download' modifies it here with no lock held
    // note: a lambda in 'download' is started on a new thread here
    progress.step();
  }
}
} // namespace global_reached_by_a_task

namespace service_passed_around {
class Sessions {
  std::mutex mutex_;
  int open_ = 0;
  // warning: member 'open_' of shared 'Sessions' is locked at some accesses and not at others
  int expired_ = 0;

public:
  void expire() {
    std::lock_guard lock(mutex_);
    --open_; // note: 'Sessions::expire' modifies it here under 'mutex_'
    ++expired_;
  }
  void open() { ++open_; } // note: 'Sessions::open' modifies it here with no lock held
};
void serve(std::shared_ptr<Sessions> sessions) {
  std::thread([sessions] { sessions->expire(); }).detach();
  // note: a lambda in 'serve' is started on a new thread here
  // note: a lambda in 'serve' calls 'Sessions::expire' here
  sessions->open();
}
} // namespace service_passed_around

namespace owned_by_one_task {
struct Download {
  void advance() { ++chunks; }
  int chunks = 0;
};
void start() {
  std::thread([] {
    Download download;
    download.advance();
  }).detach();
}
} // namespace owned_by_one_task
