// What an exception depends on: input, arguments, state or constants.
// RUN: %check_thimble %s %t

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Error {};
pthread_t thread;
#define START(function) pthread_create(&thread, nullptr, function, nullptr)

namespace constant_argument {
void checkLength(const char *name, int length) {
  if (length > 64)
    throw Error();
}
void checkName(const char *name) {
  if (strlen(name) > 64)
    throw Error();
}
void *checkLiteral(void *) {
  checkName("orders");
  return nullptr;
}
void *checkArgument(void *name) {
  checkName(static_cast<const char *>(name));
  return nullptr;
}
void *checkOtherArgument(void *name) {
  checkLength(static_cast<const char *>(name), strlen("orders"));
  return nullptr;
}
void startThreads() {
  START(checkLiteral);
  START(checkArgument); // warning: can escape this thread and terminate the process (medium confidence)
  START(checkOtherArgument);
}
} // namespace constant_argument

namespace argument_from_input {
void checkVersion(int version) {
  if (version != 1)
    throw Error();
}
void *readHeader(void *) {
  int version;
  read(0, &version, sizeof version);
  checkVersion(version);
  return nullptr;
}
void startThreads() {
  START(readHeader); // warning: can escape this thread
}
} // namespace argument_from_input

// The condition is in the caller of the function that throws.
namespace throwing_helper {
void throwError() { throw Error(); }
void *allocateBuffer(void *) {
  void *buffer = malloc(64);
  if (!buffer)
    throwError();
  return buffer;
}
void *syncFile(void *) {
  if (fsync(1))
    throwError();
  return nullptr;
}
void startThreads() {
  START(allocateBuffer);
  START(syncFile); // warning: can escape this thread and terminate the process (high confidence)
}
} // namespace throwing_helper

// An unlikely 'throw' does not hide a likely one of the same class.
namespace two_causes {
void syncFile() {
  if (fsync(1))
    throw Error(); // note: 'syncFile' throws here
}
void *saveBuffer(void *) {
  if (!malloc(64))
    throw Error();
  syncFile();
  return nullptr;
}
void startThreads() {
  START(saveBuffer); // warning: can escape this thread
}
} // namespace two_causes
