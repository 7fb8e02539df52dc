#include <pthread.h>
#include <semaphore.h>
#include <sys/socket.h>
#include <unistd.h>
#include <vector>

struct Client {
  void query() { recv(descriptor, reply, sizeof reply, 0); }
  int descriptor;
  char reply[64];
};

template <class Element> struct Pool {
  Element *acquire() {
    sem_wait(&available);
    Element *last = idle.back();
    idle.pop_back();
    return last;
  }
  Element *acquireBefore(const timespec &deadline) {
    if (sem_timedwait(&available, &deadline) != 0)
      return nullptr;
    Element *last = idle.back();
    idle.pop_back();
    return last;
  }
  void release(Element *element) {
    idle.push_back(element);
    sem_post(&available);
  }
  sem_t available;
  std::vector<Element *> idle;
};

struct Lease {
  explicit Lease(Pool<Client> &pool) : pool(pool), client(pool.acquire()) {}
  ~Lease() { pool.release(client); }
  Pool<Client> &pool;
  Client *client;
};
