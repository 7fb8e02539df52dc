#include "Mailer.h"

#include "Log.h"
#include "Socket.h"

static void deliver(const std::string &Receipt) {
  try {
    Socket(Port::Mail).writeLine(Receipt);
  } catch (const std::exception &Error) {
    logError("receipt", Error.what());
  }
}

Mailer::Mailer() : Sender([this] { run(); }) {}

Mailer::~Mailer() {
  const std::lock_guard Lock(Mutex);
  Stopping = true;
  Changed.notify_one();
}

void Mailer::sendLater(std::string Receipt) {
  const std::lock_guard Lock(Mutex);
  Outbox.push_back(std::move(Receipt));
  Changed.notify_one();
}

void Mailer::run() {
  for (;;) {
    std::unique_lock Lock(Mutex);
    Changed.wait(Lock, [this] { return Stopping || !Outbox.empty(); });
    if (Outbox.empty())
      return;
    const std::string Receipt = std::move(Outbox.front());
    Outbox.pop_front();
    Lock.unlock();
    deliver(Receipt);
  }
}
