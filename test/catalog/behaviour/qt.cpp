// REQUIRES: qt
// RUN: %check_thimble %s %t %core_checks --min-confidence=low -- -std=c++17 -fPIC -isystem %qt_headers
// qmake passes Qt with -I.
// RUN: %check_thimble %s %t %core_checks --min-confidence=low -- -std=c++17 -fPIC -I %qt_headers

#include <QtConcurrent/qtconcurrentrun.h>
#include <QtCore/QHash>
#include <QtCore/QReadWriteLock>
#include <QtCore/QSemaphore>
#include <QtCore/QThreadStorage>
#include <QtCore/QWaitCondition>
#include <QtNetwork/QTcpSocket>
#include <stdexcept>

namespace locks {
QMutex mutex;
QReadWriteLock table;
QWaitCondition changed;
QSemaphore permits;

void guard() {
  QMutexLocker held(&mutex);
  held.unlock();
  QThread::msleep(1);
  held.relock();
  QThread::msleep(2); // warning: 'mutex' is held
}
void reader() {
  QReadLocker held(&table);
  QThread::sleep(1); // warning: 'table' is held
}
void tried() {
  if (!mutex.tryLock()) {
    QThread::sleep(1);
    return;
  }
  permits.tryAcquire();
  permits.acquire(); // warning: another thread
  mutex.unlock();
}
void condition() {
  QMutexLocker held(&mutex);
  changed.wait(&mutex);
}
} // namespace locks

namespace members {
struct Registry {
  void add(int key) {
    QMutexLocker held(&mutex);
    guarded.insert(key, key);
    names.append("name");
  }
  int find(int key) {
    QMutexLocker held(&mutex);
    return guarded.value(key);
  }
  void forget() {
    names.removeFirst();
    calls.ref();
  }
  QMutex mutex;
  QHash<int, int> guarded;
  QStringList names; // warning: 'names'
  QAtomicInt calls;
};
Q_GLOBAL_STATIC(Registry, registry)
void use() { registry->add(1); }
} // namespace members

namespace futures {
void fail() { throw std::runtime_error("no"); }
void dropped() { QtConcurrent::run([] { fail(); }); } // warning: discarded
void rethrown() { QtConcurrent::run([] { fail(); }).waitForFinished(); }
void unchecked(QVector<int> list) { QtConcurrent::run([list] { return list.at(0); }); }
} // namespace futures

namespace threads {
struct Worker : QThread {
  void run() override {}
};
struct Server {
  void restarts(QTcpSocket &socket) {
    while (socket.waitForReadyRead())
      kept.start();
  }
  void multiplies(QTcpSocket &socket) {
    while (socket.waitForReadyRead()) {
      auto *worker = new Worker;
      worker->start(); // warning: a new thread for each task
    }
  }
  Worker kept;
};
} // namespace threads

namespace context {
QThreadStorage<int> tenant;
int serve(int id) {
  tenant.setLocalData(id);
  return QtConcurrent::run([] { return tenant.localData(); }).result(); // warning: thread-local 'tenant'
}
} // namespace context
