#ifndef ORDERS_STOCK_H
#define ORDERS_STOCK_H

#include <mutex>
#include <set>
#include <string>

/// Every item is one of a kind, and every coupon is good for one order.
class Stock {
public:
  /// Returns false when the item has been sold.
  bool reserve(const std::string &Item);
  /// Returns false when the coupon has been used.
  bool redeem(const std::string &Coupon);

private:
  bool isRedeemed(const std::string &Coupon);

  std::mutex ItemsMutex;
  std::set<std::string> Sold;
  std::mutex CouponsMutex;
  std::set<std::string> Redeemed;
};

#endif
