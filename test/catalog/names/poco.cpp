// REQUIRES: poco
// RUN: catalog-coverage poco.yaml --source %s -- -w -std=c++17

#include <Poco/Condition.h>
#include <Poco/Data/DataException.h>
#include <Poco/Data/SessionPool.h>
#include <Poco/File.h>
#include <Poco/LRUCache.h>
#include <Poco/Logger.h>
#include <Poco/Net/DNS.h>
#include <Poco/Net/DatagramSocket.h>
#include <Poco/Net/HTTPClientSession.h>
#include <Poco/Net/HTTPRequestHandler.h>
#include <Poco/Net/HTTPRequestHandlerFactory.h>
#include <Poco/Net/NetException.h>
#include <Poco/Net/ServerSocket.h>
#include <Poco/NotificationQueue.h>
#include <Poco/NumberParser.h>
#include <Poco/Process.h>
#include <Poco/RWLock.h>
#include <Poco/Semaphore.h>
#include <Poco/SingletonHolder.h>
#include <Poco/TaskManager.h>
#include <Poco/ThreadLocal.h>
#include <Poco/ThreadPool.h>
using namespace Poco;

void types(NullMutex &, ScopedLock<Mutex> &, ScopedLockWithUnlock<Mutex> &, ScopedReadRWLock &, Data::SessionPool &,
           ThreadLocal<int> &, SharedPtr<int> &, AutoPtr<Task> &, SingletonHolder<int> &, SyntaxException &,
           Net::NetException &, Data::DataException &, AbstractEvent<int, int, int> &) {
  LRUCache<int, int> cache;
}

void locks(Mutex &m, FastMutex &fast, SpinlockMutex &spin, RWLock &rw) {
  m.tryLock(); fast.tryLock(); spin.tryLock();
  rw.writeLock(); rw.readLock(); rw.tryWriteLock(); rw.tryReadLock();
  ScopedRWLock reader(rw, false);
  ScopedUnlock<Mutex> relocker(m, false);
}

void waits(Mutex &m, Condition &c, Event &e, Semaphore &s, AtomicCounter &count, NotificationQueue &queue) {
  c.wait(m); c.tryWait(m, 1); e.wait(); e.tryWait(1);
  s.wait(); s.tryWait(0); s.tryWait(1); s.set(); count.value();
  queue.enqueueNotification(nullptr); queue.dequeueNotification(); queue.waitDequeueNotification();
}

void threads(Runnable &job, Task *task, ThreadPool &pool, TaskManager &manager) {
  Thread thread;
  thread.start(job); thread.startFunc([] {});
  Thread::sleep(1); Thread::trySleep(1); Thread::current(); Thread::currentTid();
  pool.start(job); pool.joinAll(); manager.start(task); manager.joinAll();
}

void sockets(Net::StreamSocket &s, Net::DatagramSocket &d, Net::ServerSocket &server, Net::SocketAddress a, void *p) {
  s.setBlocking(false); s.connectNB(a); s.connect(a); s.sendBytes(p, 1); s.receiveBytes(p, 1);
  d.receiveFrom(p, 1, a); server.acceptConnection();
  Net::DNS::hostByName(""); Net::DNS::resolve(""); Net::DNS::resolveOne("");
}

void http(Net::HTTPClientSession &client, Net::HTTPRequest &request, Net::HTTPResponse &response,
          Net::HTTPRequestHandlerFactory &factory, Net::HTTPServerRequest &in, Net::HTTPServerResponse &out) {
  client.sendRequest(request); client.receiveResponse(response);
  factory.createRequestHandler(in)->handleRequest(in, out);
}

void others(Data::Statement &statement, Data::Session &db, ProcessHandle &child, File &file, Logger &log, std::string s) {
  statement.execute(); db.commit(); child.wait(); file.copyTo(s); NumberParser::parse(s);
  log.log(Message()); log.fatal(s); log.critical(s); log.error(s); log.warning(s); log.notice(s);
  log.information(s); log.debug(s); log.trace(s);
}

void timeout(Poco::TimeoutException &) {}
