# Qt 5 and 6.
# Read for names that start with: Q qScopeGuard
version: 1
types:
  - {kind: mutex, names: [QBasicMutex, QMutex, QReadWriteLock]}
  - {kind: recursive-mutex, names: [QRecursiveMutex]}
  - {kind: guard, names: [QMutexLocker, QWriteLocker]}
  - {kind: shared-guard, names: [QReadLocker]}
  - {kind: semaphore, names: [QSemaphore]}
  - {kind: atomic, names: [QBasicAtomicInteger, QBasicAtomicPointer]}
  - {kind: synchronized, names: [QWaitCondition]}
  - {kind: pool, names: [QThreadPool]}
  - {kind: per-thread, names: [QThreadStorage]}
  - {kind: future, names: [QFuture]}
  - {kind: string, names: [QString, QByteArray]}
  - {kind: vector, names: [QVector, QVarLengthArray]}
  - {kind: container, names: [QList]}
  - {kind: set, names: [QSet]}
  - {kind: map, names: [QMap, QMultiMap, QHash, QMultiHash, QCache]}
  - {kind: data, names: [QVariant, QDateTime, QUrl, QJsonObject, QJsonArray]}
  - {kind: unique-pointer, names: [QScopedPointer]}
  - {kind: shared-pointer, names: [QSharedPointer, QExplicitlySharedDataPointer]}
  - {kind: pointer, names: [QPointer, QWeakPointer]}
  - {kind: holder, names: [QGlobalStatic]}
  - {kind: stream, names: [QDebug, QTextStream]}
  - {kind: scope-guard, names: [QScopeGuard]}
functions:
  - {in: [QBasicMutex, QMutex, QRecursiveMutex], names: [tryLock], does: [locks, tries]}
  - {in: [QReadWriteLock], names: [lockForWrite], does: [locks]}
  - {in: [QReadWriteLock], names: [lockForRead], does: [locks, shared]}
  - {in: [QReadWriteLock], names: [tryLockForWrite], does: [locks, tries]}
  - {in: [QReadWriteLock], names: [tryLockForRead], does: [locks, shared, tries]}
  - {in: [QMutexLocker, QReadLocker, QWriteLocker], names: [<constructor>], does: [locks], object: 1}
  - {in: [QMutexLocker, QReadLocker, QWriteLocker], names: [relock], does: [locks]}
  - {names: [QWaitCondition::wait], blocks: condition, object: 1}
  - {names: [QSemaphore::tryAcquire], unless: [{arguments: 1}, {argument: 2, zero: true}], does: [takes-permit, tries], blocks: thread}
  - {names: [QSemaphore::tryAcquire], does: [takes-permit, tries]}
  - {in: [QBasicAtomicInteger, QBasicAtomicPointer], names: [load*], does: [returns-object]}
  - {in: [QBasicAtomicInteger, QBasicAtomicPointer], names: [store*], does: [assigns]}
  - {in: [QBasicAtomicInteger, QBasicAtomicPointer], names: [fetchAndStore*], does: [assigns, returns-object]}
  - {in: [QBasicAtomicInteger, QBasicAtomicPointer], names: [testAndSet*], does: [assigns, tries]}
  - {in: [QBasicAtomicInteger], names: [ref, fetchAndAdd*], does: [increments, returns-object]}
  - {in: [QBasicAtomicInteger], names: [deref, fetchAndSub*], does: [mutates, returns-object]}

  # 'at' does not throw, and a constant map's operator[] inserts nothing.
  - {in: [QVector, QVarLengthArray, QString, QByteArray], names: [at], does: [returns-element]}
  - {in: [QMap, QHash, QCache], names: ['operator[]'], does: [returns-element]}
  - {in: [QList, QVector, QMap], names: [first, last], does: [returns-element]}
  - {in: [QMap, QHash, QSet], names: [constFind], does: [returns-element]}
  - {in: [QList, QVector, QMap, QHash, QSet], names: [count], when: [{arguments: 0}], does: [counts]}
  - {names: [QList::prepend, QVector::prepend, QString::prepend, QByteArray::prepend, QQueue::enqueue], does: [inserts]}
  - {in: [QList, QVector, QSet], names: [operator<<], does: [inserts, returns-object]}
  - {in: [QList, QVector, QMap, QHash, QCache], names: [take*], does: [removes, dequeues]}
  - {names: [QQueue::dequeue], does: [removes, dequeues]}
  - {in: [QString, QByteArray], names: [chop, truncate], does: [mutates]}
  - {in: [QScopedPointer, QSharedPointer, QExplicitlySharedDataPointer, QPointer], names: [data], does: [returns-pointee]}
  - {names: [QWeakPointer::toStrongRef, QPointer::operator T, QGlobalStatic::operator(), QGlobalStatic::operator T], does: [returns-pointee]}
  - {in: [QSharedPointer, QWeakPointer, QPointer], names: [clear], does: [assigns, destroys]}
  - {names: [QScopedPointer::take], does: [mutates, returns-pointee]}

  - {names: [QThread::start], does: [starts-thread], callable: 0, runs: run, errors: terminate}
  - {names: [QThread::wait, QThreadPool::waitForDone], unless: [{zero: true}], does: [joins], blocks: thread}
  - {in: [QThread], names: [sleep, msleep, usleep], unless: [{zero: true}], blocks: sleep}
  - {in: [QThread], names: [currentThread, currentThreadId], does: [identifies-thread]}
  - {names: [QThreadPool::start], does: [submits, unbounded], callable: 1, runs: run, errors: terminate}
  - {names: [QThreadPool::tryStart], does: [submits], callable: 1, runs: run, errors: terminate}
  - {names: [QtConcurrent::run], when: [{argument: 1, callable: true}], does: [submits, unbounded, passes-arguments], callable: 1, errors: future}
  - {names: [QtConcurrent::run], does: [submits, unbounded], errors: future}
  - {in: [QtConcurrent], names: [blockingMap*, blockingFilter*], does: [runs-in-parallel]}
  # Unlike std::future::wait, 'waitForFinished' rethrows.
  - {in: [QFuture], names: [result, results, resultAt, takeResult, waitForFinished], does: [gets-result, joins], blocks: thread}
  - {names: [QFuture::isFinished], does: [tests-result]}
  - {in: [QThreadStorage], names: [localData], does: [gets-context]}
  - {in: [QThreadStorage], names: [setLocalData], when: [{zero: true}], does: [clears-context]}
  - {in: [QThreadStorage], names: [setLocalData], does: [sets-context]}

  - {in: [QAbstractSocket, QLocalSocket], names: [waitForReadyRead], unless: [{zero: true}], does: [receives], blocks: network}
  - {in: [QAbstractSocket, QLocalSocket], names: [waitFor*], unless: [{zero: true}], blocks: network}
  - {names: [QTcpServer::waitForNewConnection], unless: [{argument: 1, zero: true}], does: [receives], blocks: network}
  - {names: [QHostInfo::fromName], blocks: dns}
  - {in: [QProcess], names: [waitFor*, execute], unless: [{zero: true}], blocks: process}
  - {names: [QSqlQuery::exec, QSqlQuery::execBatch, QSqlDatabase::open, QSqlDatabase::commit], blocks: database}
  - {names: [QFile::copy, QDir::removeRecursively], blocks: file}
  - {in: [QMessageLogger], names: [debug, info, warning, critical], does: [logs]}
  - {names: [qScopeGuard]}
  - {names: [QSqlQuery::<constructor>], when: [{argument: 1, type: QString}], unless: [{caller-uses: prepare}, {caller-uses: exec}], blocks: database}
  - {names: [QFuture::onFailed], does: [gets-result]}

  # A slot runs on its receiver's event loop. One that is called directly, or that belongs to a worker with its own
  # thread, has no entry: it may block, and its thread is not known.
  - {names: [QObject::moveToThread], does: [moves-to-thread]}
  - names: [QObject::connect]
    when: [{argument: 4, callable: true}]
    unless: [{has: DirectConnection}, {argument: 3, moved-to-thread: true}, {argument: 1, type: QThread}]
    does: [handles-event]
    callable: 4
  - names: [QObject::connect]
    when: [{argument: 3, callable: true}]
    unless: [{argument: 1, moved-to-thread: true}, {argument: 1, type: QThread}]
    does: [handles-event]
    callable: 3
  - {in: [QTimer], names: [singleShot, callOnTimeout], unless: [{moved-to-thread: true}], does: [handles-timer]}
  - {names: [QMetaObject::invokeMethod], when: [{has: BlockingQueuedConnection}], blocks: thread}
  - {names: [QMetaObject::invokeMethod], when: [{has: DirectConnection}], does: [invokes]}
  - {names: [QMetaObject::invokeMethod], unless: [{argument: 1, moved-to-thread: true}], does: [handles-event]}
  - {names: [QEventLoop::exec, QCoreApplication::exec, QThread::exec], does: [polls], blocks: thread}
