#include "Stock.h"

bool Stock::reserve(const std::string &Item) {
  ItemsMutex.lock();
  if (Sold.contains(Item))
    return false;
  Sold.insert(Item);
  ItemsMutex.unlock();
  return true;
}

bool Stock::isRedeemed(const std::string &Coupon) {
  const std::lock_guard Lock(CouponsMutex);
  return Redeemed.contains(Coupon);
}

bool Stock::redeem(const std::string &Coupon) {
  if (isRedeemed(Coupon))
    return false;
  const std::lock_guard Lock(CouponsMutex);
  Redeemed.insert(Coupon);
  return true;
}
