// A release shows intent only if it can follow the acquisition.
// RUN: %check_thimble %s %t

#include <pthread.h>

bool failed();

namespace release_on_another_branch {
pthread_mutex_t mutex;
void toggle(bool enters) {
  if (enters) {
    pthread_mutex_lock(&mutex);
    return;
  }
  pthread_mutex_unlock(&mutex);
}
} // namespace release_on_another_branch

namespace release_on_the_same_branch {
pthread_mutex_t mutex;
void update() {
  pthread_mutex_lock(&mutex); // warning: 'mutex' is not unlocked
  if (failed())
    return;
  pthread_mutex_unlock(&mutex);
}
} // namespace release_on_the_same_branch

namespace recursive_caller {
pthread_mutex_t mutex;
bool write() {
  pthread_mutex_lock(&mutex); // warning: 'mutex' is not unlocked
  if (failed())
    return false;
  pthread_mutex_unlock(&mutex);
  return true;
}
void unlocksItsOwnAcquisition() {
  pthread_mutex_lock(&mutex);
  write();
  pthread_mutex_unlock(&mutex);
}
} // namespace recursive_caller

namespace releasing_caller {
bool open(pthread_mutex_t *mutex) {
  pthread_mutex_lock(mutex);
  if (!failed())
    return true;
  pthread_mutex_unlock(mutex);
  return false;
}
void update(pthread_mutex_t *mutex) {
  if (open(mutex))
    pthread_mutex_unlock(mutex);
}
} // namespace releasing_caller

namespace temporary_in_condition {
struct Key {
  explicit Key(int id);
  bool isValid() const;
};
pthread_mutex_t mutex;
void sameKey(int id) {
  if (Key(id).isValid())
    pthread_mutex_lock(&mutex);
  if (Key(id).isValid())
    pthread_mutex_unlock(&mutex);
}
void returnsInBetween(int id) {
  if (Key(id).isValid())
    pthread_mutex_lock(&mutex); // warning: 'mutex' is not unlocked
  if (failed())
    return;
  if (Key(id).isValid())
    pthread_mutex_unlock(&mutex);
}
} // namespace temporary_in_condition
