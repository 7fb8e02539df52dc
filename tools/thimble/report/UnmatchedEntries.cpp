//===--- UnmatchedEntries.cpp - Finds unused catalogue entries ------------===//

#include "report/UnmatchedEntries.h"
#include "catalog/Catalog.h"
#include "ir/Unit.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;

namespace thimble {

/// The greatest edit distance at which a name counts as misspelled.
static constexpr unsigned MaxEditDistance = 2;
/// How many names the summary of a file lists.
static constexpr size_t MaxListedCount = 5;

namespace {

/// The qualified names in a program, spelled as catalogue entries spell them.
class ProgramNames {
public:
  ProgramNames(Catalog Library, ArrayRef<Unit> Units);

  bool hasType(const std::string &Name) const { return Types.contains(Name); }
  bool hasFunction(StringRef Pattern) const;
  /// Returns the name that \p Name probably stands for, or "".
  StringRef findSimilar(StringRef Name) const;

private:
  std::set<std::string> Types;
  std::set<std::string> Functions;
};

} // namespace

ProgramNames::ProgramNames(Catalog Library, ArrayRef<Unit> Units) {
  StringSet<> TypeNames;
  StringSet<> FunctionNames;
  for (const Unit &Each : Units) {
    for (const Type &Row : Each.Types)
      TypeNames.insert(Row.Name);
    for (const Symbol &Row : Each.Symbols)
      FunctionNames.insert(Row.Name);
  }
  // The built-in files have aliases for namespaces.
  std::vector<StringRef> All;
  append_range(All, TypeNames.keys());
  append_range(All, FunctionNames.keys());
  Library.addBuiltIns(All);
  for (const StringRef Name : TypeNames.keys())
    Types.insert(Library.normalize(Name));
  for (const StringRef Name : FunctionNames.keys())
    Functions.insert(Library.normalize(Name));
}

bool ProgramNames::hasFunction(StringRef Pattern) const {
  if (Functions.contains(Pattern.str()))
    return true;
  const auto [Scope, Name] = splitName(Pattern);
  // A class may inherit the method, and a kind stands for many classes.
  const bool IsClass =
      hasType(Scope.str()) || Scope.starts_with("<") || Scope.starts_with("*");
  if (Name.starts_with("<") || Name.starts_with("operator "))
    return IsClass;
  return any_of(Functions, [&](StringRef Function) {
    const auto [OwnScope, OwnName] = splitName(Function);
    return (IsClass || OwnScope == Scope) &&
           (Name.ends_with("*") ? OwnName.starts_with(Name.drop_back())
                                : OwnName == Name);
  });
}

StringRef ProgramNames::findSimilar(StringRef Name) const {
  // A parameter list, template arguments and a leading '::' are not part of it.
  const StringRef Plain = Name.take_front(Name.find_first_of("(<")).ltrim(':');
  StringRef Best;
  unsigned BestDistance =
      std::min<unsigned>(MaxEditDistance, Plain.size() / 4) + 1;
  for (const std::string &Known : concat<const std::string>(Functions, Types))
    if (const unsigned Distance = Plain.edit_distance(
            Known, /*AllowReplacements=*/true, MaxEditDistance);
        Distance < BestDistance && !Known.empty()) {
      Best = Known;
      BestDistance = Distance;
    }
  return Best;
}

static std::vector<std::string> getQualifiedNames(const Entry &Function) {
  if (Function.Scopes.empty())
    return Function.Names;
  std::vector<std::string> Names;
  for (const std::string &Scope : Function.Scopes)
    for (const std::string &Name : Function.Names)
      Names.push_back(join_items("::", Scope, Name));
  return Names;
}

static void addWarnings(const CatalogFile &File, const ProgramNames &Program,
                        std::vector<Note> &Warnings) {
  std::vector<std::string> Unused;
  const auto CheckEntry = [&](ArrayRef<std::string> Names, auto IsInProgram) {
    if (Names.empty() || any_of(Names, IsInProgram))
      return;
    for (const std::string &Name : Names)
      if (const StringRef Similar = Program.findSimilar(Name); !Similar.empty())
        return Warnings.push_back(
            {.Text = formatv("{0}: '{1}' matches nothing in the program; did "
                             "you mean '{2}'?",
                             File.Path, Name, Similar)});
    Unused.push_back("'" + Names.front() + "'");
  };
  for (const TypeEntry &Each : File.Types)
    CheckEntry(Each.Names,
               [&](const std::string &Name) { return Program.hasType(Name); });
  for (const Entry &Each : File.Functions)
    CheckEntry(getQualifiedNames(Each),
               [&](StringRef Name) { return Program.hasFunction(Name); });
  if (!Unused.empty())
    Warnings.push_back(
        {.Text = formatv(
             "{0}: {1} of the entries match nothing in the program ({2}{3}); a "
             "name is qualified, and has no parameters or template arguments",
             File.Path, Unused.size(),
             join(ArrayRef(Unused).take_front(MaxListedCount), ", "),
             Unused.size() > MaxListedCount ? ", ..." : "")});
}

std::vector<Note> findUnmatchedEntries(const Catalog &UserFiles,
                                       ArrayRef<Unit> Units) {
  std::vector<Note> Warnings;
  if (UserFiles.files().empty())
    return Warnings;
  const ProgramNames Program(UserFiles, Units);
  for (const CatalogFile &File : UserFiles.files())
    addWarnings(File, Program, Warnings);
  return Warnings;
}

} // namespace thimble
