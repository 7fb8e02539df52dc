//===--- AtomicFix.cpp - The fix-it that makes a counter atomic -----------===//

#include "rules/AtomicFix.h"

using namespace llvm;

namespace thimble {

void addAtomicFix(const Program &P, FindingBuilder &Notes,
                  const Variable &Member) {
  // Extraction and linking clear the site if a use or a copy prevents the fix.
  if (Member.Fix.TypeStart &&
      P.get<TypeInfo>().hasAllMethodBodies(Member.Owner))
    Notes
        .addFix(Member.Fix.Include, 0,
                Member.Fix.UsesCRLF ? "#include <atomic>\r\n"
                                    : "#include <atomic>\n")
        .addFix(Member.Fix.TypeStart, 0, "std::atomic<")
        .addFix({Member.Fix.TypeStart.File, Member.Fix.TypeStart.Line,
                 Member.Fix.TypeStart.Column + Member.Fix.TypeLength},
                0, ">");
}

} // namespace thimble
