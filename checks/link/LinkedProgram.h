//===--- LinkedProgram.h - The declarations of a program --------*- C++ -*-===//

#ifndef THIMBLE_LINK_LINKEDPROGRAM_H
#define THIMBLE_LINK_LINKEDPROGRAM_H

#include "catalog/Catalog.h"
#include "link/Linker.h"

namespace thimble {

/// The linked IR of all units, with the library models that apply to it.
class LinkedProgram {
public:
  /// No \c AnalysisManager constructs it.
  static constexpr bool IsProvided = true;

  LinkedProgram(std::vector<Unit> Units, const Catalog &UserModels,
                const LinkOptions &Options)
      : Library(UserModels), Facts(link(std::move(Units), Library, Options)) {}
  LinkedProgram(const LinkedProgram &) = delete;

  const LinkedFacts &getIR() const { return Facts; }
  const Catalog &getCatalog() const { return Library; }
  const Type &operator[](TypeId Id) const { return Facts.Types[Id]; }
  const Variable &operator[](VariableId Id) const {
    return Facts.Variables[Id];
  }
  const Symbol &operator[](SymbolId Id) const { return Facts.Symbols[Id]; }
  bool isTestCode(Location At) const {
    return At && Facts.IsTestFile[At.File.Index];
  }

private:
  Catalog Library;
  LinkedFacts Facts;
};

} // namespace thimble

#endif // THIMBLE_LINK_LINKEDPROGRAM_H
