// A message queue whose senders are in view needs one that repeats.
// RUN: %check_thimble %s %t

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <sys/socket.h>
#include <thread>

void store(const std::string &);
std::mutex mutex;
std::condition_variable filled;
std::deque<std::string> notices, requests;

void drainNotices() {
  for (;;) {
    std::unique_lock lock(mutex);
    filled.wait(lock, [] { return !notices.empty(); });
    store(notices.front());
    notices.pop_front();
  }
}
void drainRequests() {
  for (;;) {
    std::unique_lock lock(mutex);
    filled.wait(lock, [] { return !requests.empty(); });
    store(requests.front());
    requests.pop_front();
  }
}
void notify(const char *text) {
  std::lock_guard lock(mutex);
  notices.push_back(text);
}
void request(const char *text) {
  std::lock_guard lock(mutex);
  requests.push_back(text); // warning: adds work to 'requests'
}

int main() {
  std::thread(drainNotices).detach();
  std::thread(drainRequests).detach();
  notify("started");
  for (char text[64]; recv(0, text, sizeof text, 0) > 0;)
    request(text);
}
