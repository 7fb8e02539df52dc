#ifndef ORDERS_MERCHANTCACHE_H
#define ORDERS_MERCHANTCACHE_H

#include <map>
#include <mutex>
#include <string>

/// Remembers which account each merchant is paid into.
class MerchantCache {
public:
  std::string accountOf(const std::string &Merchant);

  /// Loads the featured merchant without holding up the caller.
  void warmUpInBackground();

private:
  std::mutex CacheMutex;
  std::map<std::string, std::string> Accounts;
};

#endif
