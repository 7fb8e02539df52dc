// The accept loop is in one file, and the threads start in another.
// RUN: %check_thimble %s %t

//--- sessions.h
struct Listener {
  virtual void onClient(int client) = 0;
};
void startSweeper();

//--- sessions.cpp
#include "sessions.h"
#include <pthread.h>
static void *runSession(void *client) { return client; }

struct Sessions : Listener {
  void onClient(int client) override {
    pthread_t thread;
    pthread_create(&thread, nullptr, runSession, new int(client));
    // warning: 'Sessions::onClient' starts a new thread for each task
    // note: run the tasks on a fixed number of threads
  }
};
Listener *makeSessions() { return new Sessions; }

void startSweeper() {
  pthread_t thread;
  pthread_create(&thread, nullptr, runSession, nullptr);
}

//--- server.cpp
#include "sessions.h"
#include <sys/socket.h>
void serve(int fd, Listener &listener) {
  startSweeper();
  for (;;) // note: this loop iterates once for each input
    listener.onClient(accept(fd, nullptr, nullptr));
    // note: 'serve' calls 'Sessions::onClient' here
}

//--- client.h
#include <deque>
struct Client {
  void start();
  void sendOne(int request);
  void sendAll(int count);
  std::deque<int> single, repeated;
};

//--- client.cpp
// A public interface is reported by default only if a loop sends the messages.
#include "client.h"
#include <pthread.h>
#include <unistd.h>
static void *drain(void *argument) {
  for (auto *client = static_cast<Client *>(argument);; sleep(1)) {
    client->single.pop_front();
    client->repeated.pop_front();
  }
}
void Client::start() {
  pthread_t thread;
  pthread_create(&thread, nullptr, drain, this);
}
void Client::sendOne(int request) { single.push_back(request); }
void Client::sendAll(int count) {
  for (int request = 0; request < count; ++request)
    repeated.push_back(request); // warning: 'Client::sendAll' adds work to 'repeated'
}
