#include "Ledger.h"

void Ledger::credit(const std::string &Account, long Cents) {
  const std::lock_guard BalancesLock(BalancesMutex);
  Balances[Account] += Cents;
  const std::lock_guard JournalLock(JournalMutex);
  Journal.push_back(Account + " credited " + std::to_string(Cents));
}

long Ledger::payOut(const std::string &Account) {
  const std::lock_guard JournalLock(JournalMutex);
  Journal.push_back(Account + " paid out");
  const std::lock_guard BalancesLock(BalancesMutex);
  return std::exchange(Balances[Account], 0);
}

Lines Ledger::statement() {
  const std::lock_guard Lock(JournalMutex);
  for (const std::string &Entry : Journal)
    co_yield Entry;
}
