# The POCO libraries.
# Read for names that start with: Poco
version: 1
namespaces: [Poco]
types:
  - {kind: mutex, names: [Poco::FastMutex, Poco::SpinlockMutex, Poco::RWLock]}
  - {kind: recursive-mutex, names: [Poco::Mutex]}
  - {kind: null-mutex, names: [Poco::NullMutex]}
  - {kind: guard, names: [Poco::ScopedLock, Poco::ScopedLockWithUnlock, Poco::ScopedRWLock]}
  - {kind: shared-guard, names: [Poco::ScopedReadRWLock]}
  - {kind: unlocker, names: [Poco::ScopedUnlock]}
  - {kind: semaphore, names: [Poco::Semaphore]}
  - {kind: atomic, names: [Poco::AtomicCounter]}
  - {kind: synchronized, names: [Poco::Event, Poco::Condition, Poco::AbstractCache, Poco::AbstractEvent, Poco::Logger, Poco::Data::SessionPool]}
  - {kind: queue, names: [Poco::NotificationQueue]}
  - {kind: pool, names: [Poco::ThreadPool, Poco::TaskManager]}
  - {kind: per-thread, names: [Poco::ThreadLocal]}
  - {kind: thread, names: [Poco::Thread]}
  - {kind: shared-pointer, names: [Poco::SharedPtr, Poco::AutoPtr]}
  - {kind: holder, names: [Poco::SingletonHolder]}
  # Its handlers are made anew for each request.
  - {kind: service, names: [Poco::Net::HTTPRequestHandlerFactory]}
  - {base: std::exception, names: [Poco::Exception]}
  - {base: Poco::Exception, names: [Poco::RuntimeException]}
  - {base: Poco::RuntimeException, names: [Poco::IOException, Poco::DataException, Poco::TimeoutException]}
  - {base: Poco::DataException, names: [Poco::SyntaxException]}
  - {base: Poco::IOException, names: [Poco::Net::NetException, Poco::Data::DataException]}
functions:
  - {in: [Poco::Mutex, Poco::FastMutex, Poco::SpinlockMutex], names: [tryLock], does: [locks, tries]}
  - {in: [Poco::RWLock], names: [writeLock], does: [locks]}
  - {in: [Poco::RWLock], names: [readLock], does: [locks, shared]}
  - {in: [Poco::RWLock], names: [tryWriteLock], does: [locks, tries]}
  - {in: [Poco::RWLock], names: [tryReadLock], does: [locks, shared, tries]}
  - {names: [Poco::ScopedRWLock::<constructor>], when: [{argument: 2, zero: true}], does: [locks, shared], object: 1}
  - {names: [Poco::ScopedUnlock::<constructor>], when: [{argument: 2, zero: true}]}
  - {in: [Poco::Condition], names: [wait, tryWait], blocks: condition, object: 1}
  - {in: [Poco::Event], names: [wait, tryWait], unless: [{zero: true}], blocks: thread}
  - {names: [Poco::Semaphore::wait], does: [takes-permit], blocks: thread}
  - {names: [Poco::Semaphore::tryWait], when: [{zero: true}], does: [takes-permit, tries]}
  - {names: [Poco::Semaphore::tryWait], does: [takes-permit, tries], blocks: thread}
  - {names: [Poco::Semaphore::set], does: [gives-permit]}
  - {names: [Poco::AtomicCounter::value], does: [returns-object]}
  - {in: [Poco::NotificationQueue], names: [enqueue*], does: [inserts]}
  - {names: [Poco::NotificationQueue::dequeueNotification], does: [removes]}
  - {names: [Poco::NotificationQueue::waitDequeueNotification], does: [removes], blocks: thread}

  # An exception goes to the ErrorHandler. A pool has no queue: it throws when full.
  - {names: [Poco::Thread::<constructor>]}
  - {in: [Poco::Thread], names: [start, startFunc], does: [starts-thread], callable: 1, runs: run}
  - {in: [Poco::Thread], names: [sleep, trySleep], unless: [{zero: true}], blocks: sleep}
  - {in: [Poco::Thread], names: [current, currentTid], does: [identifies-thread]}
  - {names: [Poco::ThreadPool::start], does: [submits], callable: 1, runs: run}
  - {names: [Poco::TaskManager::start], does: [submits], callable: 1, runs: runTask}
  - {in: [Poco::ThreadPool, Poco::TaskManager], names: [joinAll], does: [joins], blocks: thread}
  - {names: [Poco::Net::HTTPRequestHandler::handleRequest, Poco::Net::HTTPRequestHandlerFactory::createRequestHandler], does: [handles-request]}

  - {names: [Poco::Net::Socket::setBlocking], when: [{zero: true}], does: [makes-non-blocking]}
  - {names: [Poco::Net::StreamSocket::connectNB], does: [makes-non-blocking]}
  - {in: [Poco::Net::StreamSocket], names: [connect, sendBytes], blocks: network, throws: Poco::Net::NetException}
  - names: [Poco::Net::StreamSocket::receiveBytes, Poco::Net::DatagramSocket::receiveFrom, Poco::Net::ServerSocket::acceptConnection]
    does: [receives]
    blocks: network
    throws: Poco::Net::NetException
    also-throws: Poco::TimeoutException
  - {in: [Poco::Net::DNS], names: [hostByName, resolve, resolveOne], blocks: dns, throws: Poco::Net::NetException}
  - {in: [Poco::Net::HTTPClientSession], names: [sendRequest, receiveResponse], blocks: http, throws: Poco::Net::NetException,
     also-throws: Poco::TimeoutException}
  - {names: [Poco::Data::Statement::execute, Poco::Data::Session::commit], blocks: database, throws: Poco::Data::DataException}
  - {names: [Poco::ProcessHandle::wait], blocks: process}
  - {names: [Poco::File::copyTo], blocks: file}
  - {in: [Poco::NumberParser], names: [parse*], throws: Poco::SyntaxException}
  - {in: [Poco::Logger], names: [log, fatal, critical, error, warning, notice, information, debug, trace], does: [logs]}
