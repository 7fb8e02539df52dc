//===--- Coverage.cpp - Finds catalogue names that match nothing ----------===//
//
// catalog-coverage FILE.yaml... --source SOURCE [--absent NAME,...] -- FLAGS
//
// Analyses SOURCE and lists each type, function and scope of the built-in files
// that nothing in it matches. A function counts only where its entry wins.
//
//===----------------------------------------------------------------------===//

#include "extract/Extract.h"
#include "link/TypeInfo.h"
#include "pointer/CallGraph.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/CommandLine.h"
#include <set>

using namespace llvm;
using namespace thimble;

static cl::list<std::string> FileNames(cl::Positional, cl::OneOrMore,
                                       cl::desc("<built-in file>..."));
static cl::opt<std::string> Source("source", cl::Required,
                                   cl::desc("The file that makes the calls"));
static cl::list<std::string>
    Absent("absent", cl::CommaSeparated,
           cl::desc("Names that this version of the library may lack"));

namespace {

class Coverage {
public:
  explicit Coverage(const Program &P);

  /// What \p File says and the program does not bear out.
  std::vector<std::string> gapsOf(const CatalogFile &File) const;

private:
  void addCall(InstructionRef S);
  bool hasType(StringRef Name, StringRef Base) const;

  const Program &P;
  const TypeInfo &T;
  /// The items of 'names' and 'in' that a call has matched, for each entry.
  std::set<std::pair<const Entry *, std::string>> Matched;
};

} // namespace

static bool matches(StringRef Pattern, StringRef Name) {
  return Pattern == Name ||
         (Pattern.consume_back("*") && !Pattern.ends_with("operator") &&
          Name.starts_with(Pattern));
}

Coverage::Coverage(const Program &P) : P(P), T(P.get<TypeInfo>()) {
  for (const FunctionContext &Context : P.contexts())
    for (InstructionRef S : Context.instructions())
      if (S.getModel())
        addCall(S);
}

void Coverage::addCall(InstructionRef S) {
  const Symbol *Callee = S.getCallee();
  std::string Qualified = Callee ? P.getCatalog().normalize(Callee->Name) : "";
  auto [Declared, Name] = splitName(Qualified);
  if (!Callee || Callee->Kind == SymbolKind::Destructor)
    Name = "<destructor>";
  else if (Callee->Kind == SymbolKind::Constructor)
    Name = "<constructor>";

  TypeId Object = S.getOperand(0).getType();
  const std::string Anywhere = ("*::" + splitName(Declared).second).str();
  std::set<StringRef> Scopes{Declared, Anywhere, "<any>"};
  for (TypeId Class : T.getSelfAndBases(Object))
    Scopes.insert(T.getName(Class));
#define TYPE_KIND(Kind, Spelling, Parent)                                      \
  if (T.is(Object, TypeKind::Kind))                                            \
    Scopes.insert("<" Spelling ">");
#include "catalog/Words.def"

  for (const std::string &Scope : S.getModel()->Scopes)
    if (Scopes.contains(Scope))
      Matched.emplace(S.getModel(), Scope);
  for (const std::string &Each : S.getModel()->Names)
    if (auto [Scope, Pattern] = splitName(Each);
        matches(Pattern, Name) && (Scope.empty() || Scopes.contains(Scope)))
      Matched.emplace(S.getModel(), Each);
}

bool Coverage::hasType(StringRef Name, StringRef Base) const {
  return any_of(P.getIR().Types, [&](const thimble::Type &Each) {
    TypeId Id = P.getIR().Types.getId(Each);
    return T.getName(Id) == Name &&
           (Base.empty() || any_of(T.getSelfAndBases(Id), [&](TypeId Class) {
              return T.getName(Class) == Base;
            }));
  });
}

std::vector<std::string> Coverage::gapsOf(const CatalogFile &File) const {
  std::vector<std::string> Gaps;
  for (const TypeEntry &Each : File.Types)
    for (const std::string &Name : Each.Names)
      if (!is_contained(Absent, Name) && !hasType(Name, Each.Base))
        Gaps.push_back("no type matches '" + Name + "'");
  auto IsAbsent = [](StringRef Name) { return is_contained(Absent, Name); };
  for (auto [Index, Each] : enumerate(File.Functions)) {
    if (!Each.Scopes.empty() && all_of(Each.Scopes, IsAbsent))
      continue;
    if (all_of(Each.Names, IsAbsent))
      continue;
    for (const std::string &Name :
         concat<const std::string>(Each.Scopes, Each.Names))
      if (!IsAbsent(Name) && !Matched.contains({&Each, Name}))
        Gaps.push_back("no call matches '" + Name + "' in entry " +
                       std::to_string(Index + 1));
  }
  return Gaps;
}

static Expected<Unit>
factsOf(const clang::tooling::CompilationDatabase &Flags) {
  std::vector<std::unique_ptr<clang::ASTUnit>> Trees;
  clang::tooling::ClangTool Parser(Flags, {Source});
  Parser.appendArgumentsAdjuster(clang::tooling::getInsertArgumentAdjuster(
      "-resource-dir=" THIMBLE_RESOURCE_DIR));
  Parser.buildASTs(Trees);
  if (Trees.empty() || Trees.front()->getDiagnostics().hasErrorOccurred())
    return createStringError(Source + " does not compile");
  return extractFacts(Trees.front()->getASTContext());
}

int main(int Count, const char **Arguments) {
  ExitOnError Check("catalog-coverage: ", 2);
  std::string Problem = "expected '--' and the compiler's flags";
  auto Flags = clang::tooling::FixedCompilationDatabase::loadFromCommandLine(
      Count, Arguments, Problem);
  cl::ParseCommandLineOptions(Count, Arguments);
  if (!Flags)
    Check(createStringError(Problem));

  Program P({Check(factsOf(*Flags))}, Catalog());
  buildCallGraph(P);
  const Coverage Seen(P);
  bool HasGaps = false;
  for (const std::string &Name : FileNames) {
    const BuiltInFile *File =
        find_if(builtInCatalogFiles(),
                [&](const BuiltInFile &Each) { return Each.name() == Name; });
    if (File == builtInCatalogFiles().end())
      Check(createStringError("no built-in file is named " + Name));
    for (const std::string &Gap : Seen.gapsOf(*File->contents())) {
      outs() << Name << ": " << Gap << '\n';
      HasGaps = true;
    }
  }
  return HasGaps;
}
