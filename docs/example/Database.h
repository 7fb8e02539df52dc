#ifndef ORDERS_DATABASE_H
#define ORDERS_DATABASE_H

#include "Socket.h"

#include <string>

/// A connection to the key-value store. Writes take effect on commit().
class Transaction {
public:
  Transaction();

  std::string get(const std::string &Key) const;
  void append(const std::string &Key, const std::string &Value) const;
  void commit() const;

private:
  std::string query(const std::string &Command) const;

  Socket Server{Port::Database};
};

/// Reads one value in a transaction of its own.
std::string lookUp(const std::string &Key);

/// Records an event under the current request's trace id.
void audit(const std::string &Event);

#endif
