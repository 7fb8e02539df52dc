// Exceptions that are stored in an exception_ptr and rethrown.
// RUN: %check_thimble %s %t

#include <cstdio>
#include <exception>
#include <thread>

struct UploadError {};
struct ParseError {};
void upload(int size) {
  if (size > 100)
    throw UploadError(); // note: 'upload' throws here
}

namespace rethrown_in_another_thread {
std::exception_ptr failure;
void tryUpload(int size) {
  try {
    upload(size);
  } catch (...) {
    failure = std::current_exception();
  }
}
void rethrowFailure() {
  if (failure)
    std::rethrow_exception(failure); // note: 'rethrowFailure' rethrows a stored exception here
}
void startThreads() {
  std::thread(rethrowFailure).detach(); // warning: 'UploadError' can escape this thread
  std::thread([] {
    try {
      rethrowFailure();
    } catch (const UploadError &) {
      std::fputs("upload failed\n", stderr);
    }
  }).detach();
}
} // namespace rethrown_in_another_thread

namespace rethrown_into_an_empty_handler {
void uploadAndReport(int size) {
  std::exception_ptr failure;
  try {
    upload(size);
  } catch (...) {
    failure = std::current_exception();
  }
  try {
    if (failure)
      std::rethrow_exception(failure);
  } catch (const ParseError &) {
    std::fputs("parse failed\n", stderr);
  } catch (...) { // warning: this empty handler discards 'UploadError'
  }
}
void startThreads(int size) { std::thread(uploadAndReport, size).detach(); }
} // namespace rethrown_into_an_empty_handler

namespace made_without_a_throw {
std::exception_ptr failure, unrelated;
void storeFailure() { failure = std::make_exception_ptr(ParseError()); }
void startThreads() {
  std::thread([] { std::rethrow_exception(failure); }).detach(); // warning: 'ParseError' can escape this thread
  std::thread([] { std::rethrow_exception(unrelated); }).detach();
}
} // namespace made_without_a_throw
