#ifndef ORDERS_LEDGER_H
#define ORDERS_LEDGER_H

#include "Coroutines.h"

#include <map>
#include <mutex>
#include <string>
#include <vector>

/// What each merchant is owed since the last payout.
class Ledger {
public:
  void credit(const std::string &Account, long Cents);
  /// Resets an account and returns what it held.
  long payOut(const std::string &Account);
  /// Yields the journal, oldest entry first.
  Lines statement();

private:
  std::mutex BalancesMutex;
  std::map<std::string, long> Balances;
  std::mutex JournalMutex;
  std::vector<std::string> Journal;
};

#endif
