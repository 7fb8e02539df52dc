#ifndef ORDERS_SHIPPING_H
#define ORDERS_SHIPPING_H

#include "Coroutines.h"
#include "Mailer.h"
#include "ThreadPool.h"

#include <string>

/// Asks the warehouse to pack an item, without waiting for it.
void requestShipment(ThreadPool &Pool, const std::string &Item);

/// Asks for a review once the customer has had time to read the receipt.
Detached askForReview(ThreadPool &Pool, Mailer &Mail, std::string Customer);

#endif
