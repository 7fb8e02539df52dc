// Waits that end at once, or that nobody is kept waiting by.
// RUN: %check_thimble %s %t

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <sqlite3.h>
#include <string>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

bool ready();
std::mutex mutex;

namespace threads_that_have_ended {
struct Job {
  enum State { Idle, Running, Ended };
  void launch() { thread = std::thread(&Job::work, this); }
  void work() {
    state = Running;
    sleep(1);
    state = Ended;
    done = true;
  }
  void reapByState() {
    std::lock_guard lock(mutex);
    if (state == Ended)
      thread.join();
  }
  void reapByFlag() {
    std::lock_guard lock(mutex);
    if (done)
      thread.join();
  }
  void awaitByState() {
    std::lock_guard lock(mutex);
    if (state == Running)
      thread.join(); // warning: 'join' can block
  }
  void awaitByFlag() {
    std::lock_guard lock(mutex);
    if (!done)
      thread.join(); // warning: 'join' can block
  }
  State state = Idle;
  std::atomic<bool> done;
  std::thread thread;
};
} // namespace threads_that_have_ended

namespace queue_that_is_not_empty {
struct Channel {
  bool empty() const { return !length; }
  void take() {
    std::unique_lock lock(own);
    filled.wait(lock, [this] { return length > 0; });
  }
  std::mutex own;
  std::condition_variable filled;
  int length = 0;
} channel;
void poll() {
  std::lock_guard lock(mutex);
  if (!channel.empty())
    channel.take();
}
void await() {
  std::lock_guard lock(mutex);
  if (ready())
    channel.take(); // warning: 'Channel::take' can block on a condition variable
}
} // namespace queue_that_is_not_empty

namespace embedded_database {
void save(sqlite3_stmt *row) {
  if (ready())
    sqlite3_step(row);
}
void saveSeldom(sqlite3_stmt *row) {
  if (ready())
    save(row);
}
void far(sqlite3_stmt *row) {
  std::lock_guard lock(mutex);
  saveSeldom(row);
}
void near(sqlite3_stmt *row) {
  std::lock_guard lock(mutex);
  save(row); // low: 'save'
}
} // namespace embedded_database

namespace local_lock_objects {
struct LockFile {
  void lock() { flock(descriptor, LOCK_EX); }
  void unlock() { flock(descriptor, LOCK_UN); }
  int descriptor;
  std::string path;
};
void share(LockFile &);
void kept() {
  LockFile file;
  std::thread worker([] { ready(); });
  file.lock();
  worker.join();
  file.unlock();
}
void lent() {
  LockFile file;
  share(file);
  std::thread worker([] { ready(); });
  file.lock();
  worker.join(); // warning: 'join' can block
  file.unlock();
}
} // namespace local_lock_objects

namespace constructors {
void pause() { sleep(1); }
struct Player {
  Player() : thread([] { ready(); }) {
    std::lock_guard lock(own);
    pause(); // warning: 'pause'
  }
  void skip() {
    std::lock_guard lock(own);
    pause(); // warning: 'pause' can sleep while 'own' is held
  }
  std::mutex own;
  std::thread thread;
};
} // namespace constructors

namespace mutexes_for_files {
struct Spool {
  static void add() { std::lock_guard lock(own); std::filesystem::copy("a", "b"); } // warning: 'copy'
  static void move() { std::lock_guard lock(own); std::filesystem::copy("b", "c"); } // warning: 'copy'
  static void drop() { std::lock_guard lock(own); std::filesystem::remove_all("b"); } // warning: 'remove_all'
  static bool isOpen() { std::lock_guard lock(own); return ready(); }
  static std::mutex own;
};
struct Settings {
  static void save() { std::lock_guard lock(own); std::filesystem::copy("a", "b"); } // warning: on the disk
  static bool isOpen() { std::lock_guard lock(own); return ready(); }
  static std::mutex own;
};
} // namespace mutexes_for_files
