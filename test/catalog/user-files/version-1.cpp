// RUN: %check_thimble %s %t %core_checks --option thimble.Catalogs=%S/Inputs/version-1.yaml
//
// A file that uses every word of version 1 opens, and takes effect.

namespace frozen {
struct Mutex { void lock(); void unlock(); };
void sleeps();
} // namespace frozen

frozen::Mutex mutex;

void work() {
  mutex.lock();
  frozen::sleeps(); // warning: 'sleeps'
  mutex.unlock();
}
