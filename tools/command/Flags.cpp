//===--- Flags.cpp - Flags as Clang's option table parses them ------------===//

#include "command/Flags.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace thimble {

opt::InputArgList parseOptions(ArrayRef<std::string> Words) {
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  return compat::getDriverOptTable().ParseArgs(
      map_to_vector(Words,
                    [](const std::string &Word) { return Word.c_str(); }),
      MissingIndex, MissingCount, opt::Visibility(options::ClangOption));
}

bool isOption(const Flag &Tested, ArrayRef<options::ID> Ids) {
  return any_of(parseOptions(Tested), [&](const opt::Arg *Argument) {
    return any_of(
        Ids, [&](options::ID Id) { return Argument->getOption().matches(Id); });
  });
}

std::optional<std::string> getLastValue(const Source &S, options::ID Id) {
  for (const Flag &Next : reverse(S.Flags))
    if (const opt::InputArgList Parsed = parseOptions(Next); Parsed.hasArg(Id))
      return Parsed.getLastArgValue(Id).str();
  return std::nullopt;
}

} // namespace thimble
