// REQUIRES: qt
// RUN: catalog-coverage qt.yaml --source %s \
// RUN:   --absent 'takeResult,QFuture::onFailed' -- -w -std=c++17 -fPIC \
// RUN:   -isystem %qt_headers

#include <QtConcurrent/QtConcurrent>
#include <QtNetwork/QHostInfo>
#include <QtNetwork/QLocalSocket>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>
#include <QtSql/QSqlQuery>

Q_GLOBAL_STATIC(QString, global)

void types(QMultiMap<int, int> &, QMultiHash<int, int> &, QVariant &, QDateTime &, QUrl &, QJsonObject &,
           QJsonArray &, QDebug &, QTextStream &) {}

void locks(QMutex &m, QRecursiveMutex &again, QReadWriteLock &rw, QWaitCondition &c, QSemaphore &s) {
  m.tryLock(); again.tryLock(); c.wait(&m); s.tryAcquire(); s.tryAcquire(1, 100);
  rw.lockForWrite(); rw.lockForRead(); rw.tryLockForWrite(); rw.tryLockForRead();
  QMutexLocker a(&m); QReadLocker b(&rw); QWriteLocker d(&rw);
  a.relock(); b.relock(); d.relock();
}

template <typename Atomic> void atomic(Atomic &a) {
  a.storeRelease(a.loadAcquire()); a.fetchAndStoreOrdered({}); a.testAndSetOrdered({}, {});
}

void atomics(QAtomicInt &n, QAtomicPointer<int> &p) {
  atomic(n); atomic(p);
  n.ref(); n.deref(); n.fetchAndAddOrdered(1); n.fetchAndSubOrdered(1);
}

template <typename List> void sequence(List &l) { l.first(); l.last(); l.count(); l.prepend(1); l << 1; l.takeFirst(); }
template <typename Map> void map(Map &m) { m[1]; m.constFind(1); m.count(); m.take(1); }
template <typename Text> void text(Text &s) { s.at(0); s.prepend(s); s.chop(1); s.truncate(1); }

void containers(QList<int> &list, QVector<int> &vector, QVarLengthArray<int> &array, QQueue<int> &queue,
                QMap<int, int> &sorted, QHash<int, int> &hash, QSet<int> &set, QCache<int, int> &cache,
                QString &string, QByteArray &bytes) {
  sequence(list); sequence(vector); map(sorted); map(hash); text(string); text(bytes);
  vector.at(0); array.at(0); queue.enqueue(1); queue.dequeue(); sorted.first();
  set.constFind(1); set.count(); set << 1; cache[1]; cache.take(1);
}

void pointers(QScopedPointer<int> &own, QSharedPointer<int> &shared, QWeakPointer<int> &weak,
              QExplicitlySharedDataPointer<QSharedData> &counted, QPointer<QObject> &watched) {
  own.data(); shared.data(); counted.data(); watched.data(); weak.toStrongRef(); own.take();
  QObject *object = watched;
  QString *held = global;
  global(); shared.clear(); weak.clear(); watched.clear();
}

void threads(QThread &thread, QThreadPool &pool, QRunnable *job, QThreadStorage<int *> &slot, int *p, QList<int> &list) {
  thread.start(); thread.wait(); QThread::currentThread(); QThread::currentThreadId();
  QThread::sleep(1); QThread::msleep(1); QThread::usleep(1);
  pool.start(job); pool.tryStart(job); pool.waitForDone();
  QFuture<int> future = QtConcurrent::run([] { return 1; });
  QtConcurrent::run(&pool, [] {});
  future.result(); future.results(); future.waitForFinished(); future.isFinished();
  QtConcurrent::blockingMap(list, [](int &) {}); QtConcurrent::blockingFilter(list, [](int) { return true; });
  slot.localData(); slot.setLocalData(p); slot.setLocalData(nullptr);
}

void waits(QTcpSocket &tcp, QLocalSocket &local, QTcpServer &server, QProcess &child, QSqlQuery &query,
           QSqlDatabase &db, QString s) {
  tcp.waitForReadyRead(); tcp.waitForConnected(); local.waitForReadyRead(); local.waitForConnected();
  server.waitForNewConnection(100); QHostInfo::fromName(s);
  child.waitForFinished(); QProcess::execute(s, {});
  query.exec(); query.execBatch(); db.open(); db.commit();
  QFile::copy(s, s); QDir(s).removeRecursively();
  qDebug(); qInfo(); qWarning(); qCritical();
}

void event_loops(QTimer &timer, QObject *target, QThread *thread, QEventLoop &loop, QFuture<int> &future) {
  QObject::connect(&timer, &QTimer::timeout, target, [] {}); QObject::connect(&timer, &QTimer::timeout, [] {});
  QTimer::singleShot(0, [] {}); timer.callOnTimeout([] {}); target->moveToThread(thread);
  QMetaObject::invokeMethod(target, [] {}, Qt::BlockingQueuedConnection);
  QMetaObject::invokeMethod(target, [] {}, Qt::DirectConnection); QMetaObject::invokeMethod(target, [] {});
  loop.exec(); QCoreApplication::exec(); future.resultAt(0);
  auto cleanup = qScopeGuard([] {});
}
void query() { QSqlQuery("SELECT 1"); }
struct Worker : QThread { void run() override { exec(); } };
