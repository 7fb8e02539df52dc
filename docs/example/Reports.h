#ifndef ORDERS_REPORTS_H
#define ORDERS_REPORTS_H

#include "Socket.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

/// A fixed number of connections to the database.
class ConnectionPool {
public:
  explicit ConnectionPool(int Size);

  /// Waits for a free connection. The last copy of the result releases it.
  std::shared_ptr<Socket> acquire();

private:
  std::vector<std::unique_ptr<Socket>> Connections;
  std::mutex IdleMutex;
  std::condition_variable Released;
  std::vector<Socket *> Idle;
};

/// Archives the sales and the refunds in parallel, and logs a failure.
void archiveReports();

#endif
