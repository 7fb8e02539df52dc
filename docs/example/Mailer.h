#ifndef ORDERS_MAILER_H
#define ORDERS_MAILER_H

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

/// Sends receipts from a thread of its own, so that orders do not wait for the
/// mail server.
class Mailer {
public:
  Mailer();
  ~Mailer();

  void sendLater(std::string Receipt);

private:
  void run();

  std::mutex Mutex;
  std::condition_variable Changed;
  std::deque<std::string> Outbox;
  bool Stopping = false;
  std::jthread Sender;
};

#endif
