// REQUIRES: boost
// RUN: %check_thimble %s %t %core_checks -- -std=c++17

#include <boost/fiber/mutex.hpp>
#include <boost/thread/condition_variable.hpp>
#include <boost/thread/reverse_lock.hpp>
#include <boost/thread/shared_mutex.hpp>
#include <boost/thread/thread.hpp>
#include <map>
#include <mutex>

boost::mutex mutex;
boost::fibers::mutex ofFibers;

void unlocker(boost::condition_variable &changed) {
  boost::mutex::scoped_lock held(mutex);
  changed.wait(held);
  {
    boost::reverse_lock<boost::mutex::scoped_lock> free(held);
    sleep(1);
  }
  sleep(2); // warning: 'mutex' is held
}
void deferred() {
  boost::unique_lock<boost::mutex> held(mutex, boost::defer_lock);
  sleep(1);
}
void judgedByTheMutex() {
  std::unique_lock<boost::fibers::mutex> held(ofFibers);
  sleep(1);
}
void escapes() {
  boost::thread worker([] { throw 1; }); // warning: terminate the process
  worker.join();
}

struct Cache {
  static Cache &instance() { static Cache one; return one; }
  void put(int key) {
    boost::upgrade_lock<boost::shared_mutex> reading(mutex);
    underReader[key] = 1;
    boost::upgrade_to_unique_lock<boost::shared_mutex> writing(reading);
    guarded[key] = 1;
  }
  boost::shared_mutex mutex;
  std::map<int, int> guarded;
  std::map<int, int> underReader; // warning: 'underReader'
};
