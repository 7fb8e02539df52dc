// The exception's class, the throw and the thread are in different files.
// RUN: %check_thimble %s %t

//--- store.h
struct StoreError {};
struct NetworkError {};
void saveSnapshot(int size);
void logFailure();

//--- store.cpp
#include "store.h"
namespace {
struct QuotaExceeded : StoreError {};
void reserve(int size) {
  if (size > 100)
    throw QuotaExceeded(); // note: 'reserve' throws here
}
} // namespace
void saveSnapshot(int size) { reserve(size); } // note: 'saveSnapshot' calls 'reserve' here

//--- snapshots.cpp
#include "store.h"
#include <pthread.h>
template <class Error> void *saveCatching(void *size) {
  try {
    saveSnapshot(*static_cast<int *>(size)); // note: 'saveCatching' calls 'saveSnapshot' here
  } catch (const Error &) {
    logFailure();
  }
  return nullptr;
}
void start(pthread_t *threads, int *size) {
  pthread_create(&threads[0], nullptr, saveCatching<NetworkError>, size);
  // warning: 'QuotaExceeded' can escape this thread
  // note: catch it at the top of the task
  pthread_create(&threads[1], nullptr, saveCatching<StoreError>, size);
}
