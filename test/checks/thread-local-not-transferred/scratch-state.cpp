// Per-thread state that its reader fills is not context.
// RUN: %check_thimble %s %t

#include <cstdio>
#include <map>
#include <random>
#include <string>
#include <thread>

void record(int value);

namespace buffers {
const char *format(int value) {
  static thread_local char text[32];
  std::snprintf(text, sizeof text, "%d", value);
  return text;
}
thread_local std::string line;
int encode(int value) {
  line.clear();
  line += format(value);
  return line.size();
}
void handle() {
  record(encode(1));
  std::jthread task([] { record(encode(2)); });
}
} // namespace buffers

namespace generator {
thread_local std::minstd_rand engine;
int jitter() { return std::uniform_int_distribution(0, 9)(engine); }

void handle() {
  record(jitter());
  std::jthread task([] { record(jitter()); });
}
} // namespace generator

namespace caches {
thread_local long cachedSecond;
thread_local int cachedDay;
int dayOf(long second) {
  if (second != cachedSecond) {
    cachedSecond = second;
    cachedDay = second / 86400;
  }
  return cachedDay;
}
thread_local std::map<int, int> squares;
int square(int n) {
  if (!squares.contains(n))
    squares[n] = n * n;
  return squares.at(n);
}
void handle() {
  record(dayOf(1) + square(2));
  std::jthread task([] { record(dayOf(3) + square(4)); });
}
} // namespace caches

namespace filled_by_a_helper {
thread_local int threadNumber;
int nextNumber();
void assignNumber() { threadNumber = nextNumber(); }
int number() {
  if (threadNumber == 0)
    assignNumber();
  return threadNumber;
}
void handle() {
  record(number());
  std::jthread task([] { record(number()); });
}
} // namespace filled_by_a_helper

namespace counters {
thread_local int depth;
struct Nested {
  Nested() { ++depth; }
  ~Nested() { --depth; }
};
void visit() {
  Nested nested;
  record(depth);
}
void handle() {
  visit();
  std::jthread task(visit);
}
} // namespace counters

namespace a_default_does_not_fill_it {
thread_local const char *language;
const char *currentLanguage() { return language ? language : "en"; }
// note: 'currentLanguage' reads the other thread's 'language' here

void handle(const char *header) {
  language = header; // note: 'language' is set here
  std::jthread task([] { std::puts(currentLanguage()); });
  // warning: the task reads thread-local 'language'
  // note: a lambda in 'handle' calls 'currentLanguage' here
  // note: copy the value at the submission
}
} // namespace a_default_does_not_fill_it
