// RUN: %check_thimble %s %t
// Threads of different executables share no memory.

//--- common.h
#include <thread>
#include <vector>
void fill_separate();
void fill_shared();

//--- common.cpp
#include "common.h"
std::vector<int> separate;
std::vector<int> shared; // warning: 'shared'
void fill_separate() { separate.push_back(1); }
void fill_shared() { shared.push_back(1); }

//--- client.cpp
#include "common.h"
int main() { std::thread([] { fill_separate(); }).detach(); }

//--- server.cpp
#include "common.h"
int main() {
  std::jthread first([] { fill_separate(); });
  std::jthread second([] { fill_shared(); });
  std::jthread third([] { fill_shared(); });
}
