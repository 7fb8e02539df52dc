#include "OrderService.h"

#include "Context.h"
#include "Database.h"
#include "Log.h"
#include "Metrics.h"
#include "Shipping.h"

#include <sstream>
#include <sys/socket.h>

static bool charge(const std::string &Customer, long Cents) {
  const Socket Gateway(Port::Payments);
  Gateway.writeLine(Customer + ' ' + std::to_string(Cents) + CurrentCurrency);
  return Gateway.readLine() == "APPROVED";
}

void OrderService::serve(int Listener) {
  Merchants.warmUpInBackground();
  for (;;) {
    const int Descriptor = accept(Listener, nullptr, nullptr);
    if (Descriptor < 0)
      return;
    auto Client = std::make_shared<Socket>(Descriptor);
    try {
      Requests.post([this, Client] { handle(*Client); });
    } catch (const std::exception &Error) {
      logError("request", Error.what());
    }
  }
}

void OrderService::handle(const Socket &Client) {
  Client.limitReads();
  std::istringstream Request(Client.readLine());
  std::string TraceId, Verb, Account;
  Request >> TraceId >> Verb;
  const TraceScope Trace(TraceId);
  Metrics::instance().countRequest();

  if (Verb == "order")
    Client.writeLine(order(Request));
  else if (Verb == "payout" && Request >> Account)
    Client.writeLine(std::to_string(Books.payOut(Account)));
  else if (Verb == "statement")
    Client.writeLine(statement());
  else
    Client.writeLine("unknown request");
}

std::string OrderService::order(std::istream &Arguments) {
  Order Wanted;
  if (!(Arguments >> Wanted.Customer >> Wanted.Merchant >> Wanted.Item >>
        Wanted.Coupon))
    return "incomplete order";
  if (std::string Currency; Arguments >> Currency)
    CurrentCurrency = Currency;
  std::string Reply = place(Wanted);
  CurrentCurrency.clear();
  return Reply;
}

std::string OrderService::statement() {
  std::string Text;
  Lines Entries = Books.statement();
  while (const std::string *Entry = Entries.next())
    Text += *Entry + "; ";
  return Text;
}

std::string OrderService::place(const Order &Wanted) {
  if (!Shop.reserve(Wanted.Item))
    return "sold out";
  const long Cents = price(Wanted);
  if (!charge(Wanted.Customer, Cents))
    return "payment declined; the item is held for you";

  Books.credit(Merchants.accountOf(Wanted.Merchant), Cents);
  record(Wanted);
  Metrics::instance().countOrder(Wanted.Merchant);
  Background.post([Item = Wanted.Item] { audit("sold " + Item); });
  requestShipment(Background, Wanted.Item);
  Mail.sendLater(Wanted.Customer + " bought " + Wanted.Item);
  askForReview(Background, Mail, Wanted.Customer);
  return "ok";
}

long OrderService::price(const Order &Wanted) {
  auto ListPrice = Requests.submit(
      [Item = Wanted.Item] { return std::stol(lookUp("price/" + Item)); });
  const long Percent = Shop.redeem(Wanted.Coupon) ? 90 : 100;
  return ListPrice.get() * Percent / 100;
}

void OrderService::record(const Order &Placed) {
  const Transaction Write;
  Write.append("orders/" + Placed.Customer, Placed.Item);
  Background.post([&Write] { Write.commit(); });
}
