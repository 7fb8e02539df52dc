//===--- Progress.cpp - A status line on the terminal ---------------------===//

#include "load/Progress.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace thimble {

static constexpr StringLiteral ClearLine = "\r\033[K";

Progress::Progress(StringRef Phase, size_t Total)
    : Phase(Phase), Total(Total), IsShown(Total > 0 && errs().has_colors()) {
  show();
}

Progress::~Progress() {
  if (IsShown)
    errs() << ClearLine;
}

void Progress::advance() {
  ++Done;
  show();
}

void Progress::show() const {
  if (IsShown)
    errs() << formatv("{0}[{1}/{2}] {3}", ClearLine, Done, Total, Phase).str();
}

void PhaseTimer::stop() const {
  const std::chrono::duration<double> Elapsed =
      std::chrono::steady_clock::now() - Start;
  if (IsShown)
    errs() << formatv("thimble: {0} took {1:f3} s\n", Phase, Elapsed.count());
}

} // namespace thimble
