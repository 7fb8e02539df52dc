#ifndef ORDERS_ORDERSERVICE_H
#define ORDERS_ORDERSERVICE_H

#include "Ledger.h"
#include "Mailer.h"
#include "MerchantCache.h"
#include "Socket.h"
#include "Stock.h"
#include "ThreadPool.h"

#include <istream>
#include <string>

struct Order {
  std::string Customer, Merchant, Item, Coupon;
};

/// Answers one request a connection:
///   TRACE-ID order CUSTOMER MERCHANT ITEM COUPON [CURRENCY]
///   TRACE-ID payout ACCOUNT
///   TRACE-ID statement
class OrderService {
public:
  /// Returns when the listener fails.
  void serve(int Listener);

private:
  void handle(const Socket &Client);
  std::string order(std::istream &Arguments);
  std::string statement();
  std::string place(const Order &Wanted);
  long price(const Order &Wanted);
  void record(const Order &Placed);

  MerchantCache Merchants;
  Stock Shop;
  Ledger Books;
  Mailer Mail;
  ThreadPool Background{2};
  ThreadPool Requests{8};
};

#endif
