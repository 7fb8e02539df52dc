// Entries for a destructor, and for a guard that is tested with '!'.
// RUN: %check_thimble %s %t --checks=thimble-blocking-* --option thimble.Catalogs=ours.yaml -- -isystem .

//--- ours.yaml
version: 1
types:
  - {kind: mutex, names: [ours::Mutex]}
  - {kind: guard, names: [ours::Guard]}
functions:
  - {names: [ours::Link::<destructor>], blocks: network}
  - {names: [ours::onEvent], does: [handles-event]}
//--- ours.h
namespace ours {
struct Mutex {};
struct Guard {
  Guard(Mutex &);
  ~Guard();
  bool try_lock();
  void unlock();
  bool operator!() const;
};
struct Link { ~Link(); };
struct Note { ~Note(); };
void onEvent(void (*)());
} // namespace ours
//--- a.cpp
#include <ours.h>
#include <unistd.h>

void closes() { ours::Link link; } // warning: '~Link' can block on the network
void notes() { ours::Note note; }
void listen() {
  ours::onEvent(closes);
  ours::onEvent(notes);
}

void attempt(ours::Mutex &mutex) {
  ours::Guard guard(mutex);
  guard.unlock();
  guard.try_lock();
  if (!guard)
    sleep(1);
  else
    sleep(2); // warning: while 'mutex' is held
}
