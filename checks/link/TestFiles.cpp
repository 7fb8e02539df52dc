//===--- TestFiles.cpp - Which files hold test code -----------------------===//

#include "link/TestFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace thimble {

std::vector<std::string> getDefaultTestFiles() {
  return {"{test,tests,testing,unittest,unittests,mock,mocks}/",
          "{example,examples,bench,benchmark,benchmarks}/",
          "*[-_]{test,tests,examples,benchmarks}/",
          "test[-_]*/",
          "{test,tests,unittest,bench,benchmark,example}.*",
          "{test,mock}[-_]*",
          "*[_.]{test,tests,unittest,mock,bench,benchmark}.*"};
}

Expected<TestFileMatcher> TestFileMatcher::create(ArrayRef<std::string> Globs) {
  TestFileMatcher Matcher;
  for (StringRef Glob : Globs) {
    PathPattern &Pattern = Matcher.Patterns.emplace_back();
    Pattern.IsDirectory = Glob.ends_with("/");
    SmallVector<StringRef> Components;
    SplitString(*Matcher.Texts.emplace_back(
                    std::make_unique<std::string>(Glob.lower())),
                Components, "/");
    if (Components.empty())
      return createStringError("glob '" + Glob +
                               "' names no file or directory");
    for (StringRef Component : Components) {
      Expected<GlobPattern> Parsed =
          GlobPattern::create(Component, /*MaxSubPatterns=*/1024);
      if (!Parsed)
        return createStringError("glob '" + Glob +
                                 "': " + toString(Parsed.takeError()));
      Pattern.Components.push_back(std::move(*Parsed));
    }
  }
  return Matcher;
}

bool TestFileMatcher::matches(StringRef RelativePath) const {
  const std::string Path = RelativePath.lower();
  SmallVector<StringRef> Components;
  SplitString(Path, Components, "/");
  auto Matches = [](StringRef Component, const GlobPattern &Glob) {
    return Glob.match(Component);
  };
  return !Components.empty() &&
         any_of(Patterns, [&](const PathPattern &Pattern) {
           ArrayRef<StringRef> Candidates =
               Pattern.IsDirectory
                   ? ArrayRef(Components).drop_back()
                   : ArrayRef(Components).take_back(Pattern.Components.size());
           return std::search(Candidates.begin(), Candidates.end(),
                              Pattern.Components.begin(),
                              Pattern.Components.end(),
                              Matches) != Candidates.end();
         });
}

} // namespace thimble
