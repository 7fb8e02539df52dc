//===--- CheckPages.cpp - The manual's page for each check ----------------===//

#include "report/CheckPages.h"
#include "analysis/Analysis.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace thimble {

const CheckInfo *findCheck(StringRef Name) {
  const CheckInfo *Found = find_if(getAllChecks(), [&](const CheckInfo &Check) {
    return Check.Name == Name;
  });
  return Found == getAllChecks().end() ? nullptr : Found;
}

StringRef getCheckPage(const CheckInfo &Check) {
  return StringSwitch<StringRef>(Check.Name)
#define THIMBLE_PAGE(Name, Text) .Case(Name, Text)
#include "CheckPages.inc"
#undef THIMBLE_PAGE
      .Default(Check.Summary);
}

static void listChecks(raw_ostream &OS) {
  size_t Width = 0;
  for (const CheckInfo &Check : getAllChecks())
    Width = std::max(Width, Check.Name.size());
  for (const CheckInfo &Check : getAllChecks())
    OS << left_justify(Check.Name, Width + 2) << Check.Summary << '\n';
}

Error explainCheck(StringRef Name) {
  if (Name.empty()) {
    listChecks(outs());
    return Error::success();
  }
  const CheckInfo *Check = findCheck(
      Name.starts_with("thimble-") ? Name.str() : ("thimble-" + Name).str());
  if (!Check)
    return createStringError("'" + Name +
                             "' is neither a check nor FILE:LINE; 'thimble "
                             "explain' lists the checks");
  outs() << getCheckPage(*Check);
  return Error::success();
}

} // namespace thimble
