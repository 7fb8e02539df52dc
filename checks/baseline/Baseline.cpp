//===--- Baseline.cpp - The format of a baseline file ---------------------===//

#include "baseline/Baseline.h"
#include "support/Encoding.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace thimble;

static constexpr unsigned FormatVersion = 2;

LLVM_YAML_IS_SEQUENCE_VECTOR(BaselineSite)
LLVM_YAML_IS_SEQUENCE_VECTOR(BaselineEntry)

template <> struct llvm::yaml::MappingTraits<BaselineSite> {
  static void mapping(IO &File, BaselineSite &Site) {
    File.mapRequired("file", Site.File);
    mapContents(File, Site);
  }
  static void mapContents(IO &File, BaselineSite &Site) {
    File.mapRequired("scope", Site.Scope);
    File.mapRequired("message", Site.Message);
    File.mapRequired("code", Site.Code);
  }
};

template <> struct llvm::yaml::MappingTraits<BaselineEntry> {
  static void mapping(IO &File, BaselineEntry &Entry) {
    File.mapRequired("file", Entry.File);
    File.mapRequired("check", Entry.Check);
    MappingTraits<BaselineSite>::mapContents(File, Entry);
    std::string Level = getName(Entry.Level).str();
    File.mapOptional("confidence", Level);
    File.mapOptional("reason", Entry.Reason, "");
    File.mapOptional("occurrences", Entry.Occurrences);
    File.mapOptional("any-occurrence", Entry.AcceptsAnyOccurrence, false);
    for (BaselineSite &Site : Entry.Occurrences)
      Site.Check = Entry.Check;
    if (const std::optional<Confidence> Parsed = parseConfidence(Level))
      Entry.Level = *Parsed;
    else
      File.setError("'confidence' must be high, medium or low, not '" + Level +
                    "'");
  }
};

template <> struct llvm::yaml::MappingTraits<Baseline> {
  static void mapping(IO &File, Baseline &Contents) {
    unsigned Version = FormatVersion;
    File.mapRequired("thimble-baseline", Version);
    if (Version < 1 || Version > FormatVersion)
      File.setError("this release of Thimble cannot read version " +
                    Twine(Version) + " of the baseline format");
    File.mapRequired("findings", Contents.Entries);
    for (BaselineEntry &Entry : Contents.Entries)
      Entry.AcceptsAnyOccurrence |= Version == 1;
  }
};

namespace thimble {

std::vector<const BaselineSite *> BaselineEntry::getSites() const {
  std::vector<const BaselineSite *> Sites = {this};
  append_range(Sites, make_pointer_range(Occurrences));
  return Sites;
}

static void keepFirstError(const SMDiagnostic &Diagnostic, void *Context) {
  std::string &First = *static_cast<std::string *>(Context);
  if (First.empty())
    First =
        (Twine(Diagnostic.getLineNo()) + ": " + Diagnostic.getMessage()).str();
}

/// The YAML parser discards comments, so they are read line by line. An entry
/// starts at each '-' that has the indentation of the first one.
static void readComments(StringRef Text, Baseline &Contents) {
  Text.consume_front("\xEF\xBB\xBF");
  bool IsInList = false;
  std::optional<size_t> EntryIndent;
  size_t EntryIndex = 0;
  SmallVector<StringRef> Pending;
  for (const StringRef Line : split(Text, '\n')) {
    const StringRef Trimmed = Line.trim();
    const size_t Indent = Line.find_first_not_of(' ');
    IsInList |= Line.starts_with("findings:");
    if (Trimmed.starts_with("#") && !IsInList) {
      Contents.Comments += (Trimmed + "\n").str();
    } else if (Trimmed.starts_with("#")) {
      if (Indent <= EntryIndent.value_or(Indent))
        Pending.push_back(Trimmed.ltrim("# "));
    } else if (IsInList && Trimmed.split(' ').first == "-" &&
               Indent == EntryIndent.value_or(Indent) &&
               EntryIndex < Contents.Entries.size()) {
      EntryIndent = Indent;
      std::string &Reason = Contents.Entries[EntryIndex++].Reason;
      if (!Reason.empty())
        Pending.push_back(Reason);
      Reason = join(std::exchange(Pending, {}), " ");
    }
  }
}

Expected<Baseline> Baseline::parse(StringRef Text, StringRef Name) {
  if (Error Failure = requireUtf8(Text, Name))
    return Failure;
  // The YAML scanner recognises the closing "..." only before a line end.
  const std::string Terminated = (Text + "\n").str();
  std::string Problem;
  yaml::Input File(Terminated, nullptr, keepFirstError, &Problem);
  Baseline Contents;
  File >> Contents;
  if (!File.error() && File.nextDocument())
    Problem = "1: it holds more than one YAML document";
  if (File.error() || !Problem.empty())
    return createStringError(Name + ":" +
                             (Problem.empty() ? "1: it is empty" : Problem) +
                             " (not a valid baseline)");
  readComments(Text, Contents);
  return Contents;
}

std::string Baseline::print() const {
  Baseline Sorted = *this;
  for (BaselineEntry &Entry : Sorted.Entries)
    sort(Entry.Occurrences);
  sort(Sorted.Entries);
  std::string Text = Comments;
  raw_string_ostream OS(Text);
  yaml::Output File(OS, nullptr, /*WrapColumn=*/0);
  File << Sorted;
  return Text;
}

} // namespace thimble
