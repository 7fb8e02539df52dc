#include "Shipping.h"

#include "Socket.h"

#include <chrono>

static void tellWarehouse(const std::string &Item) {
  Socket(Port::Warehouse).writeLine("PACK " + Item);
}

void requestShipment(ThreadPool &Pool, const std::string &Item) {
  Pool.submit([Item] { tellWarehouse(Item); });
}

Detached askForReview(ThreadPool &Pool, Mailer &Mail, std::string Customer) {
  co_await ResumeOn{Pool};
  std::this_thread::sleep_for(std::chrono::seconds(30));
  Mail.sendLater(Customer + " how did we do?");
}
