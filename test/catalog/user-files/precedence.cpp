// RUN: %check_thimble %s %t %core_checks --variant=without
// RUN: %check_thimble %s %t %core_checks --variant=with --option thimble.Catalogs=%S/Inputs/ours.yaml
// RUN: mv %t/output %t.clean
//
// The same file as Windows editors save it, under a name with spaces.
// RUN: (printf '\xef\xbb\xbf' && sed 's/$/\r/' %S/Inputs/ours.yaml) > "%t our file.yaml"
// RUN: %check_thimble %s %t %core_checks --variant=with --option "thimble.Catalogs=%t our file.yaml"
// RUN: diff %t.clean %t/output
//
// Of two files, the first wins.
// RUN: echo '{version: 1, functions: [{names: [ours::fetch]}]}' > %t.later.yaml
// RUN: %check_thimble %s %t %core_checks --variant=with --option "thimble.Catalogs=%S/Inputs/ours.yaml;%t.later.yaml"

#include <pthread.h>
#include <unistd.h>

namespace ours {
struct Latch { int word; };
struct Hold { Hold(Latch &); ~Hold(); };
void fetch();
void pace() { sleep(1); }
} // namespace ours

pthread_mutex_t mutex;
ours::Latch latch;
int served;

void functions() {
  pthread_mutex_lock(&mutex);
  ++served;
  ours::fetch(); // warning(with): a remote call
  usleep(10); // warning(without): 'usleep'
  ours::pace(); // warning(without): 'pace'
  pthread_mutex_unlock(&mutex);
}

void types() {
  ours::Hold held(latch);
  sleep(1); // warning(with): 'latch' is held
}
