//===--- Catalog.cpp - What library functions and types do ----------------===//

#include "catalog/Catalog.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace thimble {

TypeKind parentOf(TypeKind Kind) {
  static constexpr TypeKind Parents[] = {
      TypeKind::Unknown,
#define TYPE_KIND(Name, Spelling, Parent) TypeKind::Parent,
#include "catalog/Words.def"
  };
  return Parents[size_t(Kind)];
}

std::pair<StringRef, StringRef> splitName(StringRef Name) {
  size_t Split = Name.rfind("::");
  if (Split == StringRef::npos)
    return {"", Name};
  return {Name.take_front(Split), Name.drop_front(Split + 2)};
}

bool isInNamespace(StringRef Name, StringRef Namespace) {
  return Name.consume_front(Namespace) && Name.starts_with("::");
}

void Catalog::add(std::shared_ptr<const CatalogFile> Added) {
  const CatalogFile &File = *Files.emplace_back(std::move(Added));
  for (const auto &[From, To] : File.Aliases)
    Aliases.emplace_back(From, To);
  for (const TypeEntry &Each : File.Types)
    for (const std::string &Name : Each.Names)
      Types.try_emplace(Name, &Each);
  for (const Entry &Each : File.Functions)
    for (const std::string &Name : Each.Names) {
      if (Each.Scopes.empty())
        Scopes[splitName(Name).first].emplace_back(splitName(Name).second,
                                                   &Each);
      for (const std::string &Scope : Each.Scopes)
        Scopes[Scope].emplace_back(Name, &Each);
    }
}

Expected<Catalog> Catalog::load(ArrayRef<std::string> UserFiles) {
  Catalog All;
  for (const std::string &Path : UserFiles) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> Text = MemoryBuffer::getFile(Path);
    if (!Text)
      return createFileError(Path, Text.getError());
    auto File = CatalogFile::parse(**Text);
    if (!File)
      return File.takeError();
    All.add(std::move(*File));
  }
  return All;
}

void Catalog::addBuiltIns(ArrayRef<StringRef> Names) {
  for (const BuiltInFile &File : builtInCatalogFiles())
    if (File.concerns(Names))
      add(File.contents());
}

std::string Catalog::normalize(StringRef Name) const {
  for (auto [From, To] : Aliases)
    if (isInNamespace(Name, From))
      return (To + Name.drop_front(From.size())).str();
  return Name.str();
}

void Catalog::findFunctions(StringRef Scope, StringRef Name,
                            std::vector<const Entry *> &Found) const {
  auto Known = Scopes.find(Scope);
  if (Known == Scopes.end())
    return;
  for (auto [Pattern, Each] : Known->second) {
    bool IsPrefix = Pattern.ends_with("*") && !Pattern.starts_with("operator");
    if (IsPrefix ? Name.starts_with(Pattern.drop_back()) : Name == Pattern)
      Found.push_back(Each);
  }
}

void Catalog::findFunctions(TypeKind Kind, StringRef Name,
                            std::vector<const Entry *> &Found) const {
  static constexpr StringLiteral Spellings[] = {
      "<any>",
#define TYPE_KIND(Name, Spelling, Parent) ("<" Spelling ">"),
#include "catalog/Words.def"
  };
  findFunctions(Spellings[size_t(Kind)], Name, Found);
}

} // namespace thimble
