// A connection that is held across a sleep or an unrelated remote call.
// RUN: %check_thimble %s %t -- -I%S/Inputs

#include "pool.h"

Pool<Client> pool;
char reply[64];

void charge(int gateway) { recv(gateway, reply, sizeof reply, 0); } // note: 'recv' blocks on

void sleeps() {
  Lease lease(pool); // note: the connection is acquired here
  sleep(1); // warning: a connection from 'Pool' is held while 'sleep' sleeps
  lease.client->query();
}
void sleepsFirst() {
  sleep(1);
  Lease lease(pool);
  lease.client->query();
}
void callsGateway(int gateway) {
  Client *client = pool.acquire();
  client->query();
  charge(gateway); // warning: is held while 'charge' makes an unrelated remote call
  pool.release(client);
}
void releasesFirst(int gateway) {
  Client *client = pool.acquire();
  client->query();
  pool.release(client);
  charge(gateway);
}
void pollsPeriodically() {
  for (;;) {
    {
      Lease lease(pool);
      lease.client->query();
    }
    sleep(1);
  }
}

struct Statement {
  void prepare(Client *client) { descriptor = client->descriptor; }
  void execute() { recv(descriptor, reply, sizeof reply, 0); }
  int descriptor;
};
void executesOnHeldConnection() {
  Lease lease(pool);
  Statement statement;
  statement.prepare(lease.client);
  statement.execute();
}
void executesOnOtherConnection(Client *other) {
  Lease lease(pool);
  Statement statement;
  statement.prepare(other);
  statement.execute(); // warning: unrelated remote call
}
