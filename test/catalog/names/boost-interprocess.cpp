// REQUIRES: boost
// RUN: catalog-coverage boost-interprocess.yaml --source %s -- -w -std=c++17

#include <boost/interprocess/ipc/message_queue.hpp>
#include <boost/interprocess/sync/file_lock.hpp>
#include <boost/interprocess/sync/interprocess_recursive_mutex.hpp>
#include <boost/interprocess/sync/interprocess_semaphore.hpp>
#include <boost/interprocess/sync/named_condition.hpp>
#include <boost/interprocess/sync/named_recursive_mutex.hpp>
#include <boost/interprocess/sync/named_semaphore.hpp>
#include <boost/interprocess/sync/named_sharable_mutex.hpp>
#include <boost/interprocess/sync/named_upgradable_mutex.hpp>
#include <boost/interprocess/sync/sharable_lock.hpp>
#include <boost/interprocess/sync/upgradable_lock.hpp>
using namespace boost::interprocess;
using Time = boost::posix_time::ptime;

void types(interprocess_upgradable_mutex &, named_sharable_mutex &, named_upgradable_mutex &, file_lock &,
           interprocess_recursive_mutex &, named_recursive_mutex &, upgradable_lock<named_upgradable_mutex> &) {}

void locks(interprocess_mutex &m, named_mutex &named, interprocess_sharable_mutex &rw, Time t) {
  scoped_lock<interprocess_mutex> a(m, defer_lock), b(m, accept_ownership), c(m, try_to_lock);
  sharable_lock<interprocess_sharable_mutex> d(rw, defer_lock), e(rw, accept_ownership), f(rw, try_to_lock);
  a.owns(); d.owns(); a.timed_lock(t); m.timed_lock(t); named.timed_lock(t);
  rw.lock_sharable(); rw.try_lock_sharable(); rw.unlock_sharable();
}

void waits(interprocess_condition &c, scoped_lock<interprocess_mutex> &held, named_condition &named,
           scoped_lock<named_mutex> &named_held, interprocess_semaphore &s, named_semaphore &named_permits,
           message_queue &queue, void *p, size_t size, unsigned priority, Time t) {
  c.wait(held); named.timed_wait(named_held, t); s.wait(); s.post(); named_permits.wait(); named_permits.post();
  queue.receive(p, 1, size, priority); queue.timed_receive(p, 1, size, priority, t);
  queue.send(p, 1, 0); queue.timed_send(p, 1, 0, t);
}
