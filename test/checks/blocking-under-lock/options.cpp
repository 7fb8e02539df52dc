// The two categories that are off by default.
// RUN: %check_thimble %s %t
// RUN: %check_thimble %s %t --variant=handles --option thimble-blocking-under-lock.ReportHandleMutexes=true
// RUN: %check_thimble %s %t --variant=files --option thimble-blocking-under-lock.ReportLocalFileCalls=true

#include <fcntl.h>
#include <map>
#include <mutex>
#include <string>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace one_connection {
class Channel {
  std::mutex mutex_;
  int fd_ = -1;

public:
  void write(const std::string &frame) {
    std::lock_guard lock(mutex_); // note(handles): 'mutex_' is locked here
    send(fd_, frame.data(), frame.size(), 0);
    // warning(handles): 'send' can block on the network while 'mutex_' is held
    // note(handles): copy what the call needs
  }
};
} // namespace one_connection

namespace with_buffer_and_flags {
class Sink {
  std::mutex mutex_;
  int fd_ = -1;
  std::string pending_;
  bool broken_ = false;

  void transmit() {
    broken_ = send(fd_, pending_.data(), pending_.size(), 0) < 0;
    // note(handles): 'send' blocks on the network here
    pending_.clear();
  }

public:
  void append(const std::string &record) {
    std::lock_guard lock(mutex_);
    pending_ += record;
  }
  void flush() {
    std::lock_guard lock(mutex_); // note(handles): 'mutex_' is locked here
    if (!broken_)
      transmit();
      // warning(handles): 'Sink::transmit' can block on the network while 'mutex_' is held
  }
};
} // namespace with_buffer_and_flags

namespace also_guards_a_cache {
class Client {
  std::mutex mutex_;
  int fd_ = -1;
  std::map<std::string, int> answers_;

public:
  void ask(const std::string &question) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    send(fd_, question.data(), question.size(), 0);
    // warning: 'send' can block on the network while 'mutex_' is held
  }
  int cached(const std::string &question) {
    std::lock_guard lock(mutex_);
    return answers_[question];
  }
};
} // namespace also_guards_a_cache

namespace sleep_uses_no_handle {
class Channel {
  std::mutex mutex_;
  int fd_ = -1;

public:
  void reopen() {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    sleep(5); // warning: 'sleep' is called while 'mutex_' is held
    // note: unlock before sleeping
    fd_ = socket(AF_INET, SOCK_STREAM, 0);
  }
};
} // namespace sleep_uses_no_handle

namespace single_file_calls {
std::mutex mutex;
std::map<std::string, int> files;

void add(const std::string &path) {
  std::lock_guard lock(mutex); // note(files): 'mutex' is locked here
  files[path] = open(path.c_str(), O_RDONLY);
  // warning(files): 'open' can block on a file operation while 'mutex' is held
}
void refresh(const std::string &path) {
  struct stat status;
  std::lock_guard lock(mutex); // note(files): 'mutex' is locked here
  files[path] = stat(path.c_str(), &status);
  // warning(files): 'stat' can block on a file operation while 'mutex' is held
}
void remove(const std::string &path) {
  std::lock_guard lock(mutex); // note(files): 'mutex' is locked here
  files.erase(path);
  unlink(path.c_str());
  // warning(files): 'unlink' can block on a file operation while 'mutex' is held
}
void removeOutside(const std::string &path) {
  unlink(path.c_str());
  std::lock_guard lock(mutex);
  files.erase(path);
}
} // namespace single_file_calls
