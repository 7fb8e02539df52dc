// The guard, the overrider and the blocking call are each in another file.
// RUN: %check_thimble %s %t

//--- sync.h
#include <pthread.h>
class Mutex {
public:
  void acquire();
  void release();

private:
  pthread_mutex_t native_;
};
class Critical {
public:
  explicit Critical(Mutex &mutex);
  ~Critical();

private:
  Mutex &mutex_;
};

//--- sync.cpp
#include "sync.h"
void Mutex::acquire() { pthread_mutex_lock(&native_); }
void Mutex::release() { pthread_mutex_unlock(&native_); }
Critical::Critical(Mutex &mutex) : mutex_(mutex) { mutex_.acquire(); }
Critical::~Critical() { mutex_.release(); }

//--- store.h
#include "sync.h"
struct Store {
  virtual void save(int device) = 0;
  virtual void saveUnlocking(int device, Mutex &held) = 0;
};

//--- disk_store.cpp
#include "store.h"
#include <unistd.h>
static void commit(int fd) { fdatasync(fd); } // note: 'fdatasync' blocks on the disk here
struct DiskStore : Store {
  void save(int device) override { commit(device); } // note: 'DiskStore::save' calls 'commit' here
  void saveUnlocking(int device, Mutex &held) override {
    held.release();
    commit(device);
    held.acquire();
  }
};
Store *openStore() { return new DiskStore; }

//--- devices.cpp
#include "store.h"
static Mutex devicesMutex;
static int lastSeen[64];

// Not the function of the same name in disk_store.cpp.
static void commit(int device) { ++lastSeen[device]; }

void touch(Store &store, int device) {
  Critical section(devicesMutex); // note: 'devicesMutex' is locked here
  commit(device);
  store.save(device); // warning: 'Store::save' can block on the disk while 'devicesMutex' is held
  // note: 'touch' calls 'DiskStore::save' here
  // note: copy what the call needs
}
void touchUnlocking(Store &store, int device) {
  Critical section(devicesMutex);
  commit(device);
  store.saveUnlocking(device, devicesMutex);
}
