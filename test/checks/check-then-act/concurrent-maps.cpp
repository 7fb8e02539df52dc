// Two calls on a map that makes each of them atomic.
// RUN: %check_thimble %s %t

#include <tbb/concurrent_unordered_map.h>

tbb::concurrent_unordered_map<int, long> owners;

bool claim(int seat, long user) {
  if (owners.count(seat))
    return false;
  owners[seat] = user; // warning: 'owners' is updated
  // note: insert first, and test the result
  return true;
}

bool claimExactly(int seat, long user) {
  return !owners.count(seat) && owners.emplace(seat, user).second;
}
