// The instance, the locked callers and the unlocked one are in different files.
// RUN: %check_thimble %s %t

//--- registry.h
#include <pthread.h>
class Registry {
public:
  static Registry &instance();
  void add();
  void remove();
  void resize(int limit);

private:
  void adjust(int change);

  pthread_mutex_t mutex_;
  int entries_ = 0;
  int removals_ = 0;
  // warning: member 'removals_' of singleton 'Registry' is modified without synchronisation
  // note: make it atomic
  int limit_ = 0;
  // warning: member 'limit_' of singleton 'Registry' is locked at some accesses and not at others
  // note: hold the same mutex at every access
};

//--- instance.cpp
#include "registry.h"
Registry &Registry::instance() { // note: 'Registry::instance' gives every thread the same object
  static Registry registry;
  return registry;
}
void Registry::adjust(int change) { entries_ += change; }
void Registry::resize(int limit) { limit_ = limit; }
// note: 'Registry::resize' modifies it here with no lock held

//--- operations.cpp
#include "registry.h"
void Registry::add() {
  pthread_mutex_lock(&mutex_);
  if (entries_ < limit_) // note: 'Registry::add' reads it here under 'mutex_'
    adjust(1);
  pthread_mutex_unlock(&mutex_);
}
void Registry::remove() {
  pthread_mutex_lock(&mutex_);
  adjust(-1);
  pthread_mutex_unlock(&mutex_);
  ++removals_; // note: 'Registry::remove' modifies it here with no lock held
}

//--- server.cpp
#include "registry.h"
static void *tune(void *) {
  Registry::instance().resize(100); // note: 'tune' calls 'Registry::resize' here
  Registry::instance().remove(); // note: 'tune' calls 'Registry::remove' here
  return nullptr;
}
int main() {
  pthread_t tuner;
  pthread_create(&tuner, nullptr, tune, nullptr); // note: 'tune' is started on a new thread here
  Registry::instance().add();
  Registry::instance().remove();
  pthread_join(tuner, nullptr);
}
