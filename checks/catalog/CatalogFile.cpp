//===--- CatalogFile.cpp - The format of a catalogue file -----------------===//

#include "catalog/CatalogFile.h"
#include "support/Encoding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace thimble;

namespace {
/// An operand's number, or 'result'.
struct Operand {
  unsigned Number = 0;
};
} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(Condition)
LLVM_YAML_IS_SEQUENCE_VECTOR(Entry)
LLVM_YAML_IS_SEQUENCE_VECTOR(TypeEntry)
LLVM_YAML_IS_FLOW_SEQUENCE_VECTOR(Action)
LLVM_YAML_IS_STRING_MAP(std::string)

/// Reads one of \p Words. LLVM's own error names neither the value nor the
/// valid ones.
template <typename T>
static void mapEnum(yaml::IO &In, T &Value,
                    std::initializer_list<std::pair<const char *, T>> Words) {
  for (const auto &[Spelling, Meaning] : Words)
    In.enumCase(Value, Spelling, Meaning);
  if (!In.matchEnumFallback())
    return;
  StringRef Text;
  In.scalarString(Text, yaml::QuotingType::None);
  std::string Message =
      "unknown value '" + Text.str() + "'; the valid values are ";
  ListSeparator Separator;
  for (const auto &Word : Words)
    Message += StringRef(Separator).str() + Word.first;
  In.setError(Message);
}

template <> struct yaml::ScalarEnumerationTraits<TypeKind> {
  static void enumeration(IO &In, TypeKind &Kind) {
    mapEnum(In, Kind,
            {
#define TYPE_KIND(Name, Spelling, Parent) {Spelling, TypeKind::Name},
#include "catalog/Words.def"
            });
  }
};

template <> struct yaml::ScalarEnumerationTraits<Action> {
  static void enumeration(IO &In, Action &Word) {
    mapEnum(In, Word,
            {
#define ACTION(Name, Spelling) {Spelling, Action::Name},
#include "catalog/Words.def"
            });
  }
};

template <> struct yaml::ScalarEnumerationTraits<WaitKind> {
  static void enumeration(IO &In, WaitKind &Kind) {
    mapEnum(In, Kind,
            {
#define WAIT_KIND(Name, Spelling, Phrase) {Spelling, WaitKind::Name},
#include "catalog/Words.def"
            });
  }
};

template <> struct yaml::ScalarEnumerationTraits<ErrorRoute> {
  static void enumeration(IO &In, ErrorRoute &Route) {
    mapEnum(In, Route,
            {{"handled", ErrorRoute::Handled},
             {"terminate", ErrorRoute::Terminate},
             {"future", ErrorRoute::Future},
             {"swallowed", ErrorRoute::Swallowed}});
  }
};

template <> struct yaml::ScalarTraits<Operand> {
  static StringRef input(StringRef Text, void *, Operand &Into) {
    Into.Number = Entry::Result;
    bool IsValid = Text == "result" || (!Text.getAsInteger(10, Into.Number) &&
                                        Into.Number < Entry::Result);
    return IsValid ? "" : "expected an argument's number, or 'result'";
  }
  static void output(const Operand &From, void *, raw_ostream &Out) {
    Out << From.Number;
  }
  static QuotingType mustQuote(StringRef) { return QuotingType::None; }
};

template <> struct yaml::MappingTraits<Condition> {
  static void mapping(IO &In, Condition &C) {
    In.mapOptional("argument", C.Argument);
    In.mapOptional("has", C.Has);
    In.mapOptional("type", C.Type);
    In.mapOptional("zero", C.IsZero);
    In.mapOptional("callable", C.IsCallable);
    In.mapOptional("moved-to-thread", C.IsMovedToThread);
    In.mapOptional("caller-uses", C.CallerUses);
    In.mapOptional("arguments", C.Arguments);
  }
};

template <> struct yaml::MappingTraits<Entry> {
  static void mapping(IO &In, Entry &E) {
    std::vector<Action> Actions;
    std::optional<Operand> Object;
    In.mapOptional("in", E.Scopes);
    In.mapRequired("names", E.Names);
    In.mapOptional("when", E.When);
    In.mapOptional("unless", E.Unless);
    In.mapOptional("does", Actions);
    In.mapOptional("object", Object);
    In.mapOptional("callable", E.Callable);
    In.mapOptional("runs", E.Runs);
    In.mapOptional("blocks", E.Blocks);
    In.mapOptional("errors", E.Errors);
    In.mapOptional("throws", E.Throws);
    In.mapOptional("also-throws", E.AlsoThrows);
    In.mapOptional("context", E.Context);
    In.mapOptional("needs-timeout", E.NeedsTimeout);
    In.mapOptional("sets-timeouts", E.SetsTimeouts);
    for (Action Each : Actions)
      E.Actions.set(size_t(Each));
    if (Object)
      E.Object = Object->Number;
  }
  static std::string validate(IO &, Entry &E) {
    return E.Names.empty() ? "'names' is empty" : "";
  }
};

template <> struct yaml::MappingTraits<TypeEntry> {
  static void mapping(IO &In, TypeEntry &T) {
    In.mapRequired("names", T.Names);
    In.mapOptional("kind", T.Kind);
    In.mapOptional("base", T.Base);
  }
};

template <> struct yaml::MappingTraits<CatalogFile> {
  static void mapping(IO &In, CatalogFile &File) {
    In.mapRequired("version", File.Version);
    if (File.Version && File.Version != CatalogFile::CurrentVersion)
      return In.setError(formatv("unsupported catalogue version {0}; this "
                                 "Thimble reads version {1}",
                                 File.Version, CatalogFile::CurrentVersion)
                             .str());
    In.mapOptional("namespaces", File.Namespaces);
    In.mapOptional("aliases", File.Aliases);
    In.mapOptional("types", File.Types);
    In.mapOptional("functions", File.Functions);
  }
};

namespace thimble {

Expected<std::shared_ptr<const CatalogFile>>
CatalogFile::parse(MemoryBufferRef Text, bool IsBuiltIn) {
  if (Error Failure = requireUtf8(Text.getBuffer(), Text.getBufferIdentifier()))
    return Failure;
  std::string Problem;
  auto KeepFirst = [](const SMDiagnostic &Diagnostic, void *Context) {
    if (std::string &First = *static_cast<std::string *>(Context);
        First.empty())
      First = formatv("{0}:{1}:{2}: {3}", Diagnostic.getFilename(),
                      Diagnostic.getLineNo(), Diagnostic.getColumnNo() + 1,
                      Diagnostic.getMessage());
  };
  auto File = std::make_shared<CatalogFile>();
  File->Path = Text.getBufferIdentifier();
  yaml::Input In(Text, nullptr, KeepFirst, &Problem);
  In >> *File;
  if (Problem.empty() && (In.error() || !File->Version))
    Problem =
        (Text.getBufferIdentifier() + ":1:1: missing required key 'version'")
            .str();
  if (Problem.empty() && In.nextDocument())
    Problem = (Text.getBufferIdentifier() +
               ":1:1: a catalogue file holds one YAML document")
                  .str();
  if (!Problem.empty())
    return createStringError(Problem);
  for (Entry &Each : File->Functions) {
    Each.IsBuiltIn = IsBuiltIn;
    Each.Namespaces = &File->Namespaces;
  }
  return File;
}

bool BuiltInFile::concerns(ArrayRef<StringRef> Names) const {
  return any_of(split(Prefixes, ' '),
                [&](StringRef Prefix) {
                  return any_of(Names, [&](StringRef Name) {
                    return Name.starts_with(Prefix);
                  });
                }) ||
         Prefixes.empty();
}

std::shared_ptr<const CatalogFile> BuiltInFile::contents() const {
  std::call_once(Parsing, [&] {
    auto File = CatalogFile::parse(Text, /*IsBuiltIn=*/true);
    if (!File)
      report_fatal_error(File.takeError());
    Parsed = std::move(*File);
  });
  return Parsed;
}

} // namespace thimble
