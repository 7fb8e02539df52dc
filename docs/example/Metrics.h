#ifndef ORDERS_METRICS_H
#define ORDERS_METRICS_H

#include <atomic>
#include <map>
#include <string>

class Metrics {
public:
  static Metrics &instance() {
    static Metrics Instance;
    return Instance;
  }

  void countRequest() { ++Requests; }
  void countOrder(const std::string &Merchant) { ++OrdersByMerchant[Merchant]; }

private:
  std::atomic<long> Requests{0};
  std::map<std::string, long> OrdersByMerchant;
};

#endif
