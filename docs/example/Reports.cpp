#include "Reports.h"

#include "Log.h"

#include <future>

ConnectionPool::ConnectionPool(int Size) {
  for (int I = 0; I < Size; ++I) {
    Connections.push_back(std::make_unique<Socket>(Port::Database));
    Idle.push_back(Connections.back().get());
  }
}

std::shared_ptr<Socket> ConnectionPool::acquire() {
  std::unique_lock Lock(IdleMutex);
  Released.wait(Lock, [this] { return !Idle.empty(); });
  Socket *Connection = Idle.back();
  Idle.pop_back();
  return {Connection, [this](Socket *Returned) {
            const std::lock_guard Lock(IdleMutex);
            Idle.push_back(Returned);
            Released.notify_one();
          }};
}

static void markArchived(ConnectionPool &Pool, const std::string &Report) {
  Pool.acquire()->writeLine("APPEND archived " + Report);
}

static void archive(ConnectionPool &Pool, const std::string &Report) {
  const std::shared_ptr<Socket> Connection = Pool.acquire();
  Connection->writeLine("ARCHIVE " + Report);
  markArchived(Pool, Report);
}

void archiveReports() {
  try {
    ConnectionPool Pool(2);
    auto Sales =
        std::async(std::launch::async, [&] { archive(Pool, "sales"); });
    archive(Pool, "refunds");
    Sales.get();
  } catch (const std::exception &Error) {
    logError("archive", Error.what());
  }
}
