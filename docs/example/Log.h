#ifndef ORDERS_LOG_H
#define ORDERS_LOG_H

#include <cstdio>

inline void logError(const char *Activity, const char *Reason) {
  std::fprintf(stderr, "%s failed: %s\n", Activity, Reason);
}

#endif
