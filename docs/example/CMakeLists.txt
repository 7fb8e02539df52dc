cmake_minimum_required(VERSION 3.20)
project(OrderService CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(Threads REQUIRED)

add_executable(order-service
  Database.cpp
  Ledger.cpp
  Mailer.cpp
  Main.cpp
  MerchantCache.cpp
  OrderService.cpp
  Reports.cpp
  Shipping.cpp
  Socket.cpp
  Stock.cpp
  ThreadPool.cpp)
target_link_libraries(order-service PRIVATE Threads::Threads)
