//===--- Loader.cpp - The facts of many files -----------------------------===//

#include "load/Loader.h"

using namespace llvm;

namespace thimble {

Loader::Loader(LoadOptions Options, ArrayRef<Source> Program, Overlay Contents)
    : Options(std::move(Options)), Shared(std::move(Contents)),
      Cached(this->Options.CacheDirectory, Program, Shared.getFiles(),
             this->Options.IsFastPath) {}

std::vector<ParseJob> Loader::readCache(ArrayRef<Source> Sources,
                                        MutableArrayRef<ParseResult> Results) {
  std::vector<ParseJob> Jobs;
  for (auto [S, Result] : zip_equal(Sources, Results)) {
    if (const auto Text = Shared.getFiles().getContents(S.File); !Text) {
      Result.Failure = "it cannot be read: " + Text.getError().message() +
                       "\n  hint: if the build generates it, build the project "
                       "first; if it is gone, configure the project again";
    } else if (!S.Problem.empty()) {
      Result.Failure = S.Problem;
    } else if (Cache::Hit Found = Cached.find(S); Found.Result) {
      Result = std::move(*Found.Result);
      Result.Method = ParseMethod::Cached;
      Result.FallbackReason.clear();
    } else {
      Jobs.push_back({&S, &Result, std::move(Found.PreambleName)});
    }
  }
  return Jobs;
}

static StringRef describeMethod(ParseMethod Method) {
  switch (Method) {
  case ParseMethod::Full:
    return "parsed in full";
  case ParseMethod::SkippingBodies:
    return "parsed without library bodies";
  case ParseMethod::WithPreamble:
    return "parsed with a preamble";
  case ParseMethod::Cached:
    return "taken from the cache";
  }
  llvm_unreachable("unknown method");
}

static void printMethod(const Source &S, const ParseResult &Result) {
  errs() << "thimble: " << S.File << ": " << describeMethod(Result.Method);
  if (!Result.FallbackReason.empty())
    errs() << ", because on a faster path " << Result.FallbackReason;
  errs() << '\n';
}

Expected<std::vector<ParseResult>> Loader::load(ArrayRef<Source> Sources) {
  std::vector<ParseResult> Results(Sources.size());
  std::vector<ParseJob> Jobs = readCache(Sources, Results);
  const PhaseTimer Timer("parsing", Options.IsVerbose && !Jobs.empty());
  if (Error Problem = Scheduler(Shared, Cached, Preambles, Options.Limits,
                                std::move(Jobs), Options.IsVerbose)
                          .run(Options.IsFastPath))
    return Problem;
  Timer.stop();
  Cached.prune();
  if (Options.IsVerbose)
    for (const auto &[S, Result] : zip_equal(Sources, Results))
      printMethod(S, Result);
  return Results;
}

} // namespace thimble
