// REQUIRES: qt, qt6
// RUN: %check_thimble %s %t --checks=thimble-blocking-* -- -std=c++17 -fPIC -isystem %qt_headers
// RUN: %check_thimble %s %t --checks=thimble-blocking-* -- -std=c++17 -fPIC -isystem %qt6_headers

#include <QtCore/QMutex>
#include <QtCore/QThread>
#include <QtCore/QTimer>

struct Window : QObject {
  void refresh() { QThread::sleep(1); } // warning: sleep'
  void log() { QThread::sleep(1); }
};

struct Worker : QObject {
  void work() { QThread::sleep(1); }
};

void connect_slots(QTimer *timer, Window *window, Worker *worker, QThread *thread) {
  worker->moveToThread(thread);
  QObject::connect(timer, &QTimer::timeout, window, &Window::refresh);
  QObject::connect(timer, &QTimer::timeout, window, &Window::log, Qt::DirectConnection);
  QObject::connect(timer, &QTimer::timeout, worker, &Worker::work);
  QTimer::singleShot(0, [] { QThread::sleep(1); }); // warning: sleep'
}

QMutex mutex;
int count;

void invoke(QObject *target) {
  QMutexLocker lock(&mutex);
  ++count;
  QMetaObject::invokeMethod(target, [] {}, Qt::QueuedConnection);
  QMetaObject::invokeMethod(target, [] {}, Qt::BlockingQueuedConnection); // warning: invokeMethod'
}
