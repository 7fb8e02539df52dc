//===--- Linker.cpp - Merges the units of a program -----------------------===//

#include "link/Linker.h"
#include "catalog/Catalog.h"
#include "ir/Members.h"
#include "link/AtomicFixes.h"
#include "link/FunctionVariants.h"
#include "link/SymbolResolver.h"
#include "link/VendoredCode.h"

using namespace llvm;

namespace thimble {

namespace {

/// A function body, with the numbering of its unit.
struct UnitFunction {
  Function *Body;
  const Renumbering *Numbers;
};

class Linker {
public:
  explicit Linker(std::vector<Unit> Units);
  LinkedFacts run(Catalog &Library, const LinkOptions &Options);

private:
  void mergeFilesAndTexts();
  void markTestFiles(const LinkOptions &Options);
  template <typename T>
  void mergeRows(Table<T> Unit::*Rows, std::vector<Id<T>> Renumbering::*Ids);
  bool isSubsumed(const UnitFunction &Part, const UnitFunction &Whole) const;
  void mergeFunctions(ArrayRef<AmbiguousFunction> Ambiguous);
  std::vector<StringRef> getNames() const;

  std::vector<Unit> Units;
  /// Each unit's rows in the linked tables.
  std::vector<Renumbering> Numbers;
  LinkedFacts Linked;
};

} // namespace

Linker::Linker(std::vector<Unit> All)
    : Units(std::move(All)), Numbers(Units.size()) {
  llvm::sort(Units, [](const Unit &A, const Unit &B) {
    return std::tie(A.Files.front(), A.Signature) <
           std::tie(B.Files.front(), B.Signature);
  });
}

void Linker::mergeFilesAndTexts() {
  StringMap<FileId> Files;
  StringMap<TextId> Texts;
  for (const Unit &U : Units)
    for (const std::string &Path : U.Files)
      if (Files.try_emplace(Path).second)
        Linked.Files.push_back(Path);
  llvm::sort(Linked.Files);
  for (auto [Index, Path] : enumerate(Linked.Files))
    Files[Path] = FileId(Index);
  for (auto [U, Rows] : zip(Units, Numbers)) {
    for (StringRef Path : U.Files)
      Rows.Files.push_back(Files[Path]);
    for (std::string &Text : U.Texts) {
      TextId &Known = Texts[Text];
      if (!Known)
        Known = Linked.Texts.add(std::move(Text));
      Rows.Texts.push_back(Known);
    }
  }
}

std::string getSourceRoot(ArrayRef<Unit> Units) {
  if (Units.size() < 2)
    return "";
  StringRef Root = Units.front().Files.front();
  for (const Unit &U : Units)
    Root = Root.take_front(getCommonDirectoryLength(Root, U.Files.front()));
  return Root.str();
}

void Linker::markTestFiles(const LinkOptions &Options) {
  const std::string Root =
      Options.SourceRoot.empty() ? getSourceRoot(Units) : Options.SourceRoot;
  const TestFileMatcher Matcher =
      cantFail(TestFileMatcher::create(Options.TestFiles));
  for (StringRef Path : Linked.Files)
    Linked.IsTestFile.push_back(
        !Root.empty() &&
        Matcher.matches(Path.drop_front(getCommonDirectoryLength(Path, Root))));
}

/// Of the rows for one entity, the one with the highest score is kept.
static size_t getCompleteness(const Declaration &D) {
  return !D.Key.empty() + D.IsLibrary + 2 * bool(D.Defined);
}
static size_t getCompleteness(const Symbol &S) {
  return getCompleteness(static_cast<const Declaration &>(S)) +
         !S.Contracts.empty() + !S.Overrides.empty();
}
static size_t getCompleteness(const Type &T) {
  return getCompleteness(static_cast<const Declaration &>(T)) + T.Bases.size() +
         T.CallOperators.size() + T.HasArrow + bool(T.Defined);
}

template <typename T>
void Linker::mergeRows(Table<T> Unit::*Rows,
                       std::vector<Id<T>> Renumbering::*Ids) {
  for (auto [U, Own] : zip(Units, Numbers))
    for (auto [Row, Number] : zip(U.*Rows, Own.*Ids)) {
      T &Kept = (Linked.*Rows)[Number];
      Kept.Annotations = Row.Annotations |= Kept.Annotations;
      if constexpr (std::is_same_v<T, Symbol>)
        Kept.IsDeclaredInHeader = Row.IsDeclaredInHeader |=
            Kept.IsDeclaredInHeader;
      // Every unit has to accept a fix.
      if constexpr (std::is_same_v<T, Variable>)
        if (!Kept.Key.empty() && !(Kept.Fix.TypeStart && Row.Fix.TypeStart))
          Kept.Fix = Row.Fix = {};
      if (getCompleteness(Row) > getCompleteness(Kept)) {
        forEachId(Row, Own);
        Kept = std::move(Row);
      }
    }
}

/// Whether the instructions of \p Part are a subsequence of those of \p Whole.
bool Linker::isSubsumed(const UnitFunction &Part,
                        const UnitFunction &Whole) const {
  auto GetIdentity = [&](const Instruction &I, const Renumbering &Own) {
    // A function with internal linkage has another row in each unit.
    return std::tuple(
        I.Kind, I.At.Line, I.At.Column,
        I.Callee ? StringRef(Linked.Symbols[Own.Symbols[I.Callee.Index]].Name)
                 : "");
  };
  ArrayRef<Instruction> Missing = Part.Body->Instructions;
  for (const Instruction &Each : Whole.Body->Instructions)
    if (!Missing.empty() && GetIdentity(Missing.front(), *Part.Numbers) ==
                                GetIdentity(Each, *Whole.Numbers))
      Missing = Missing.drop_front();
  return Missing.empty();
}

void Linker::mergeFunctions(ArrayRef<AmbiguousFunction> Ambiguous) {
  // Flags can change a body. One that only omits instructions adds nothing.
  Table<SmallVector<UnitFunction, 1>, Symbol> Variants(Linked.Symbols.size());
  for (auto [U, Own] : zip(Units, Numbers)) {
    for (Function &F : U.Functions) {
      const UnitFunction Added{&F, &Own};
      auto &Known = Variants[Own.Symbols[F.Symbol.Index]];
      if (any_of(Known, [&](const UnitFunction &Each) {
            return isSubsumed(Added, Each);
          }))
        continue;
      erase_if(Known, [&](const UnitFunction &Each) {
        return isSubsumed(Each, Added);
      });
      Known.push_back(Added);
    }
    forEachId(U.Warnings, Own);
    append_range(Linked.Warnings, U.Warnings);
    forEachId(U.MacroLines, Own);
    append_range(Linked.MacroLines, U.MacroLines);
  }

  Table<std::vector<Function>, Symbol> Bodies(Variants.size());
  for (auto [Distinct, Renumbered] : zip(Variants, Bodies))
    for (auto [Body, Own] : Distinct)
      forEachId(Renumbered.emplace_back(std::move(*Body)), *Own);
  for (const auto &[Id, Definitions] : Ambiguous) {
    Linked.Symbols[Id] = Linked.Symbols[Definitions.front()];
    for (SymbolId Each : Definitions)
      append_range(Bodies[Id], Bodies[Each]);
  }
  for (auto [Index, Each] : enumerate(Bodies))
    if (!Each.empty())
      Linked.Functions.emplace_back(mergeVariants(std::move(Each))).Symbol =
          SymbolId(Index);
}

std::vector<StringRef> Linker::getNames() const {
  std::vector<StringRef> Names;
  for (const Type &Each : Linked.Types)
    Names.push_back(Each.Name);
  for (const Symbol &Each : Linked.Symbols)
    Names.push_back(Each.Name);
  return Names;
}

LinkedFacts Linker::run(Catalog &Library, const LinkOptions &Options) {
  if (Units.empty())
    return {};
  mergeFilesAndTexts();
  markTestFiles(Options);
  const std::vector<AmbiguousFunction> Ambiguous =
      resolveSymbols(Units, Numbers, Linked);
  mergeRows(&Unit::Types, &Renumbering::Types);
  mergeRows(&Unit::Variables, &Renumbering::Variables);
  mergeRows(&Unit::Symbols, &Renumbering::Symbols);
  mergeFunctions(Ambiguous);
  Library.addBuiltIns(getNames());
  std::vector<bool> IsMainFile(Linked.Files.size());
  for (const Renumbering &Own : Numbers)
    IsMainFile[Own.Files.front().Index] = true;
  removeVendoredCode(Linked, IsMainFile, Library);
  for (Type &T : Linked.Types) {
    llvm::sort(T.CallOperators);
    // The project declares such a handle, with its library's header or without.
    T.IsLibrary |=
        T.Form == TypeForm::Record && !T.Defined && T.Arguments.empty();
  }
  removeFixesOfCopiedClasses(Linked);
  return std::move(Linked);
}

LinkedFacts link(std::vector<Unit> Units, Catalog &Library,
                 const LinkOptions &Options) {
  return Linker(std::move(Units)).run(Library, Options);
}

} // namespace thimble
