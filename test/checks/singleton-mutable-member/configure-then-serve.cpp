// Writes that are over before any other thread runs.
// RUN: %check_thimble %s %t

#include <map>
#include <string>
#include <sys/socket.h>
#include <thread>
#include <vector>

template <class T> T &the() { // note: 'the' gives every thread the same object
  static T object;
  return object;
}

namespace constructor_and_destructor {
class MimeTypes {
  std::map<std::string, std::string> types_;
  void add(const char *suffix, const char *type) { types_[suffix] = type; }

public:
  MimeTypes() { add("html", "text/html"); }
  ~MimeTypes() { types_.clear(); }
  bool knows(const std::string &suffix) { return types_.count(suffix); }
};
void serve() {
  std::thread([] { the<MimeTypes>().knows("css"); }).detach();
}
} // namespace constructor_and_destructor

namespace static_registration {
struct Codecs {
  bool add(int id) { return ids.emplace_back(id); }
  std::vector<int> ids;
};
struct Registrar {
  explicit Registrar(int id) { the<Codecs>().add(id); }
};
static Registrar gzip(1);
static const bool brotli = the<Codecs>().add(2);

void serve() {
  std::thread([] { return the<Codecs>().ids.size(); }).detach();
}
} // namespace static_registration

namespace setters {
class Settings {
  std::string host_;
  int port_ = 0, retries_ = 0;

public:
  void init(const std::string &host, int port) {
    host_ = host;
    port_ = port;
  }
  void setRetries(int retries) { retries_ = retries; }
  int cost() const { return host_.size() + port_ + retries_; }
};
void configure() {
  the<Settings>().init("db", 5432);
  the<Settings>().setRetries(3);
}
void serve() {
  std::thread([] { the<Settings>().cost(); }).detach();
}
} // namespace setters

namespace setter_in_a_task {
class Settings {
  std::string token_;
  // warning: member 'token_' of singleton 'Settings' is modified without synchronisation
  // note: guard every access with one mutex

public:
  void setToken(std::string token) { token_ = std::move(token); }
  // note: 'Settings::setToken' modifies it here with no lock held
  std::string token() const { return token_; }
  // note: 'Settings::token' reads it here with no lock held
};
std::string serve() {
  std::thread([] { the<Settings>().setToken("fresh"); }).detach();
  // note: a lambda in 'serve' is started on a new thread here
  // note: a lambda in 'serve' calls 'Settings::setToken' here
  return the<Settings>().token();
}
} // namespace setter_in_a_task

namespace setter_on_an_open_ended_path {
class Current {
  int client_ = -1;
  // warning: member 'client_' of singleton 'Current' is modified without synchronisation
  // note: make it atomic

public:
  void setClient(int client) { client_ = client; }
  // note: 'Current::setClient' modifies it here with no lock held
  int client() const { return client_; } // note: 'Current::client' reads it here with no lock held
};
void serve(int listener) {
  for (;;) {
    the<Current>().setClient(accept(listener, nullptr, nullptr));
    std::thread([] { the<Current>().client(); }).detach();
  }
}
} // namespace setter_on_an_open_ended_path

namespace not_setters {
class Features {
  std::map<std::string, bool> flags_;
  // warning: member 'flags_' of singleton 'Features' is modified without synchronisation
  std::string banner_;
  // warning: member 'banner_' of singleton 'Features' is modified without synchronisation

public:
  void set(const std::string &name, bool on) { flags_[name] = on; }
  // note: 'Features::set' modifies it here with no lock held
  std::string banner() {
    if (banner_.empty()) // note: 'Features::banner' reads it here with no lock held
      banner_ = "welcome"; // note: 'Features::banner' modifies it here with no lock held
    return banner_;
  }
};
std::string enable(const std::string &name) {
  the<Features>().set(name, true);
  return the<Features>().banner();
}
} // namespace not_setters
