#include "OrderService.h"
#include "Reports.h"

#include <cstdio>

int main() {
  const int Listener = listenOn(Port::Orders);
  if (Listener < 0) {
    std::perror("listen");
    return 1;
  }
  archiveReports();
  OrderService Service;
  Service.serve(Listener);
  std::perror("accept");
  return 1;
}
