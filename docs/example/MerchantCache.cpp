#include "MerchantCache.h"

#include "Database.h"
#include "Log.h"

#include <future>

std::string MerchantCache::accountOf(const std::string &Merchant) {
  const std::lock_guard Lock(CacheMutex);
  auto Known = Accounts.find(Merchant);
  if (Known == Accounts.end())
    Known = Accounts.emplace(Merchant, lookUp("account/" + Merchant)).first;
  return Known->second;
}

void MerchantCache::warmUpInBackground() {
  const auto WarmUp = std::async(std::launch::async, [this] {
    try {
      accountOf(lookUp("featured"));
    } catch (const std::exception &Error) {
      logError("warm-up", Error.what());
    }
  });
}
