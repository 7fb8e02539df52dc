// The variable, its writer, the submission and the reader are in four files.
// RUN: %check_thimble %s %t

//--- context.h
int currentTenant();
void setTenant(int tenant);
void *exportRows(void *);
void *exportRowsOf(void *tenant);
void startExports();

//--- context.cpp
#include "context.h"
static thread_local int tenant;
int currentTenant() { return tenant; }
// note: 'currentTenant' reads the other thread's 'tenant' here
void setTenant(int id) { tenant = id; }

//--- rows.cpp
#include "context.h"
void *exportRows(void *) { return new int(currentTenant()); }
// note: 'exportRows' calls 'currentTenant' here
void *exportRowsOf(void *tenant) {
  setTenant(*static_cast<int *>(tenant));
  return exportRows(nullptr);
}

//--- exports.cpp
#include "context.h"
#include <pthread.h>
void startExports() {
  pthread_t thread;
  pthread_create(&thread, nullptr, exportRows, nullptr);
  // warning: the task reads thread-local 'tenant'
  // note: copy the value at the submission
  pthread_create(&thread, nullptr, exportRowsOf, new int(currentTenant()));
}

//--- handler.cpp
#include "context.h"
void handle(int tenant) {
  setTenant(tenant); // note: 'tenant' is set here
  startExports();
}
