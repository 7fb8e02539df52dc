//===--- ConfigEdit.cpp - Adding checks to a .clang-tidy file -------------===//

#include "report/ConfigEdit.h"
#include "clang-tidy/GlobList.h"
#include "report/Policies.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;
using clang::tidy::ClangTidyOptions;

namespace thimble {
namespace {

/// Plans an insertion for each way in which YAML can spell the list.
class Editor {
public:
  Editor(StringRef Text, StringRef Globs)
      : Text(Text), Globs(Globs), LineEnd(Text.detectEOL()) {}

  std::optional<std::string> edit() const;

private:
  std::string insert(size_t Offset, const Twine &New) const {
    return (Text.take_front(Offset) + New + Text.substr(Offset)).str();
  }
  size_t getStartOffset(const yaml::Node &Node) const {
    return Node.getSourceRange().Start.getPointer() - Text.begin();
  }
  /// Just after the node's last visible character.
  size_t getEndOffset(const yaml::Node &Node) const {
    const size_t End = Node.getSourceRange().End.getPointer() - Text.begin();
    return Text.take_front(End).rtrim().size();
  }
  StringRef getLinePrefix(size_t Offset) const {
    return Text.slice(Text.rfind('\n', Offset) + 1, Offset);
  }

  std::string extendScalar(const yaml::ScalarNode &List) const;
  std::string extendBlock(const yaml::BlockScalarNode &List) const;
  std::string extendSequence(yaml::SequenceNode &List) const;
  std::optional<std::string> extend(yaml::KeyValueNode &Checks) const;

  StringRef Text;
  StringRef Globs;
  StringRef LineEnd;
};

} // namespace

std::string Editor::extendScalar(const yaml::ScalarNode &List) const {
  const bool IsQuoted = StringRef("'\"").contains(Text[getStartOffset(List)]);
  const size_t End =
      Text.take_front(getEndOffset(List) - IsQuoted).rtrim().size();
  const bool NeedsComma = !StringRef(",'\"").contains(Text[End - 1]);
  return insert(End, (NeedsComma ? "," : "") + Globs);
}

std::string Editor::extendBlock(const yaml::BlockScalarNode &List) const {
  const size_t End = getEndOffset(List);
  const StringRef Last = getLinePrefix(End);
  return insert(End, (Last.ends_with(",") ? "" : ",") + LineEnd +
                         Last.take_front(Last.find_first_not_of(' ')) + Globs);
}

std::string Editor::extendSequence(yaml::SequenceNode &List) const {
  const size_t Start = getStartOffset(List);
  const yaml::Node *Last = nullptr;
  for (const yaml::Node &Item : List)
    Last = &Item;
  if (!Last)
    return insert(Text.find(']', Start), "'" + Globs + "'");
  const StringRef Bullet = getLinePrefix(getStartOffset(*Last));
  if (Bullet.trim() != "-")
    return insert(getEndOffset(*Last), ", '" + Globs + "'");
  return insert(Text.find_first_of("\r\n", getEndOffset(*Last)),
                LineEnd + Bullet + "'" + Globs + "'");
}

std::optional<std::string> Editor::extend(yaml::KeyValueNode &Checks) const {
  yaml::Node *List = Checks.getValue();
  if (const auto *Scalar = dyn_cast<yaml::ScalarNode>(List))
    return extendScalar(*Scalar);
  if (const auto *Block = dyn_cast<yaml::BlockScalarNode>(List))
    return extendBlock(*Block);
  if (auto *Sequence = dyn_cast<yaml::SequenceNode>(List))
    return extendSequence(*Sequence);
  return std::nullopt;
}

std::optional<std::string> Editor::edit() const {
  const std::string Entry = ("Checks: '" + Globs + "'").str();
  SourceMgr Manager;
  yaml::Stream Stream(Text, Manager);
  auto *Root = dyn_cast_or_null<yaml::MappingNode>(Stream.begin()->getRoot());
  if (!Root)
    return insert(Text.size(),
                  (Text.ends_with("\n") ? "" : LineEnd) + Entry + LineEnd);
  size_t FirstKey = StringRef::npos;
  for (yaml::KeyValueNode &Setting : *Root) {
    const auto *Key = dyn_cast<yaml::ScalarNode>(Setting.getKey());
    SmallString<32> Storage;
    if (Key && Key->getValue(Storage) == "Checks")
      return extend(Setting);
    FirstKey = std::min(FirstKey, getStartOffset(*Setting.getKey()));
  }
  const bool IsInBraces = Text.take_front(FirstKey).rtrim().ends_with("{");
  return insert(FirstKey, Entry + (IsInBraces ? ", " : LineEnd));
}

/// A form of a configuration that does not depend on its layout.
static std::string getCanonicalForm(ClangTidyOptions Options,
                                    StringRef MoreGlobs) {
  const std::string Globs = Options.Checks.value_or("") + "," + MoreGlobs.str();
  Options.Checks.reset();
  std::string Meaning = clang::tidy::configurationAsText(Options);
  const clang::tidy::GlobList List(Globs);
  for (const auto &Glob : List.getItems())
    if (!Glob.Text.empty())
      Meaning += ((Glob.IsPositive ? "," : ",-") + Glob.Text).str();
  return Meaning;
}

std::optional<std::string> appendChecks(StringRef Text, StringRef Globs) {
  std::optional<std::string> Edited = Editor(Text, Globs).edit();
  if (!Edited)
    return std::nullopt;
  const auto Old = expectedToStdOptional(parseConfigFile(Text, ""));
  const auto New = expectedToStdOptional(parseConfigFile(*Edited, ""));
  if (!Old || !New ||
      getCanonicalForm(*Old, Globs) != getCanonicalForm(*New, ""))
    return std::nullopt;
  return Edited;
}

} // namespace thimble
