// REQUIRES: poco
// RUN: %check_thimble %s %t %core_checks -- -std=c++17

#include <Poco/Condition.h>
#include <Poco/Event.h>
#include <Poco/Net/ServerSocket.h>
#include <Poco/NumberParser.h>
#include <Poco/Runnable.h>
#include <Poco/ScopedUnlock.h>
#include <Poco/ThreadPool.h>
#include <thread>

Poco::FastMutex mutex;
Poco::NullMutex nothing;

void unlocker() {
  Poco::FastMutex::ScopedLock held(mutex);
  {
    Poco::ScopedUnlock<Poco::FastMutex> free(mutex);
    Poco::Thread::sleep(1);
  }
  Poco::Thread::sleep(2); // warning: 'mutex' is held
}
void null() {
  Poco::NullMutex::ScopedLock held(nothing);
  Poco::Thread::sleep(1);
}
void waits(Poco::Condition &changed, Poco::Event &done) {
  Poco::FastMutex::ScopedLock held(mutex);
  changed.wait(mutex);
  done.tryWait(0);
  done.tryWait(100); // warning: another thread
}

// A pool has no queue, and hands exceptions to the error handler.
struct Job : Poco::Runnable {
  void run() override { Poco::NumberParser::parse(text); }
  std::string text;
};
void serve(Poco::Net::ServerSocket &server, Poco::ThreadPool &pool) {
  for (;;) {
    server.acceptConnection();
    pool.start(*new Job);
  }
}

void escapes(std::string text) {
  std::thread([text] { Poco::NumberParser::parse(text); }).join(); // warning: 'Poco::SyntaxException'
}
void caught(std::string text) {
  std::thread([text] {
    try { Poco::NumberParser::parse(text); } catch (Poco::Exception &) { puts("bad"); }
  }).join();
}
