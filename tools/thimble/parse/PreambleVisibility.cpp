//===--- PreambleVisibility.cpp - Hides headers not yet included ----------===//

#include "parse/PreambleVisibility.h"
#include "parse/LibraryObserver.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

using namespace clang;

namespace thimble {

static constexpr uint64_t Never = UINT64_MAX;
static constexpr size_t NumberSize = sizeof(uint32_t);

namespace {

class OriginCollector {
public:
  OriginCollector(const SourceManager &Sources, ASTWriter &Writer)
      : Sources(Sources), Writer(Writer) {}

  void visitContext(const DeclContext &Context);

  DeclarationOrigins Origins;

private:
  /// Returns nothing if some declaration of \p D is built in.
  std::vector<uint64_t> getHeaders(const Decl &D);
  void addEntity(const Decl &D);
  void addUsingDirective(const UsingDirectiveDecl &D);

  const SourceManager &Sources;
  ASTWriter &Writer;
  llvm::DenseMap<FileID, uint64_t> HeaderIds;
  std::map<std::vector<uint64_t>, uint32_t> Numbers;
};

/// Gives access to a protected member.
struct LookupState : Decl {
  __attribute__((no_sanitize("vptr"))) static void
  setNamespaces(const Decl &D, unsigned Value) {
    static_cast<LookupState &>(const_cast<Decl &>(D)).IdentifierNamespace =
        Value;
  }
};

} // namespace

std::vector<uint64_t> OriginCollector::getHeaders(const Decl &D) {
  std::set<uint64_t> Headers;
  for (const Decl *Each : D.redecls()) {
    const FileID Id =
        Sources.getFileID(Sources.getExpansionLoc(Each->getLocation()));
    const OptionalFileEntryRef File = Sources.getFileEntryRefForID(Id);
    if (!File || (Each->isImplicit() && isa<FunctionDecl>(Each)))
      return {};
    const auto [Entry, IsNew] = HeaderIds.try_emplace(Id);
    if (IsNew)
      Entry->second = getHeaderId(Sources.getFileManager(), *File);
    Headers.insert(Entry->second);
  }
  return {Headers.begin(), Headers.end()};
}

void OriginCollector::addEntity(const Decl &D) {
  std::vector<uint64_t> Headers = getHeaders(D);
  if (Headers.empty())
    return;
  const auto [Entry, IsNew] = Numbers.try_emplace(Headers, Numbers.size() + 1);
  if (IsNew)
    Origins.HeaderSets.push_back(std::move(Headers));
  for (const Decl *Each : D.redecls()) {
    const uint64_t Id = Writer.getDeclID(Each).getRawValue();
    if (Id < NUM_PREDEF_DECL_IDS)
      continue;
    const size_t Offset = (Id - NUM_PREDEF_DECL_IDS) * NumberSize;
    if (Origins.SetNumbers.size() <= Offset)
      Origins.SetNumbers.resize(Offset + NumberSize);
    llvm::support::endian::write32le(&Origins.SetNumbers[Offset],
                                     Entry->second);
  }
}

void OriginCollector::addUsingDirective(const UsingDirectiveDecl &D) {
  const auto *Scope =
      dyn_cast<NamespaceDecl>(D.getDeclContext()->getRedeclContext());
  // The directive of an unnamed namespace exposes that namespace's members as
  // members of the enclosing one, and they can be hidden like those.
  if (const std::vector<uint64_t> Headers = getHeaders(D);
      !D.isImplicit() && !Headers.empty())
    Origins.UsingDirectives.push_back({Scope ? Scope->getName().str() : "",
                                       Headers.front(),
                                       getHeaders(*D.getNominatedNamespace())});
}

/// Whether \p D is a namespace member that name lookup finds, and that only its
/// own headers declare.
static bool canHide(const Decl &D) {
  const DeclContext &Scope = *D.getDeclContext()->getRedeclContext();
  if (!isa<NamedDecl>(D) || !Scope.isFileContext() ||
      isa<ClassTemplateSpecializationDecl, VarTemplateSpecializationDecl>(D))
    return false;
  if (const FunctionDecl *Function = D.getAsFunction())
    return !Function->isFunctionTemplateSpecialization() &&
           !isa<CXXDeductionGuideDecl>(Function);
  if (const auto *Shadow = dyn_cast<UsingShadowDecl>(&D);
      Shadow && Shadow->getTargetDecl()->getAsFunction())
    return true;
  return !Scope.isTranslationUnit();
}

void OriginCollector::visitContext(const DeclContext &Context) {
  for (const Decl *D : Context.decls()) {
    if (isa<NamespaceDecl, LinkageSpecDecl, EnumDecl>(D))
      visitContext(*cast<DeclContext>(D));
    if (const auto *Using = dyn_cast<UsingDirectiveDecl>(D))
      addUsingDirective(*Using);
    else if (!isa<NamespaceDecl>(D) && canHide(*D))
      addEntity(*D);
  }
}

DeclarationOrigins DeclarationOrigins::collect(const ASTContext &Context,
                                               ASTWriter &Writer) {
  OriginCollector Collector(Context.getSourceManager(), Writer);
  Collector.visitContext(*Context.getTranslationUnitDecl());
  return std::move(Collector.Origins);
}

static uint64_t getFirstPosition(ArrayRef<uint64_t> Headers,
                                 const LibraryUse &Included) {
  uint64_t First = Never;
  for (const uint64_t Id : Headers)
    if (const LibraryHeader *Header = Included.findHeader(Id))
      First = std::min(First, Header->Position);
  return First;
}

bool DeclarationOrigins::exposesNames(const DependencyScan &File) const {
  return llvm::any_of(UsingDirectives, [&](const UsingDirective &Using) {
    return getFirstPosition(Using.Nominated, File.Library) <
               getFirstPosition(Using.Header, File.Library) &&
           (Using.Scope.empty() ||
            llvm::is_contained(llvm::split(File.Identifiers, ' '),
                               Using.Scope));
  });
}

PreambleVisibility::PreambleVisibility(const DeclarationOrigins &Origins,
                                       const LibraryUse &Included,
                                       TokenObserver &Tokens)
    : Origins(Origins), Tokens(Tokens) {
  for (const std::vector<uint64_t> &Headers : Origins.HeaderSets)
    Hidden.try_emplace(
        Positions.emplace_back(getFirstPosition(Headers, Included)));
  Hidden.try_emplace(Never);
  Tokens.setPositionHook(0, [this] { return revealIncluded(); });
}

void PreambleVisibility::DeclRead(GlobalDeclID Id, const Decl *D) {
  const size_t Offset = size_t(Id.getLocalDeclIndex()) * NumberSize;
  const uint32_t Number =
      Offset < Origins.SetNumbers.size()
          ? llvm::support::endian::read32le(&Origins.SetNumbers[Offset])
          : 0;
  const auto Entry = Number ? Hidden.find(Positions[Number - 1]) : Hidden.end();
  if (Entry == Hidden.end())
    return;
  const unsigned Visible = D->getIdentifierNamespace();
  Entry->second.emplace_back(D, Visible);
  // Only a redeclaration finds a friend. The project can declare an entity
  // before it includes the header, and that must remain one entity.
  unsigned Remaining =
      Visible & (Decl::IDNS_OrdinaryFriend | Decl::IDNS_TagFriend);
  if (Entry->first != Never && (Visible & Decl::IDNS_Tag) &&
      isa<TagDecl, ClassTemplateDecl>(D))
    Remaining |= Decl::IDNS_TagFriend;
  if (Entry->first != Never &&
      isa<FunctionDecl, FunctionTemplateDecl, VarDecl, ClassTemplateDecl>(D))
    Remaining |= Decl::IDNS_OrdinaryFriend;
  LookupState::setNamespaces(*D, Remaining);
}

uint64_t PreambleVisibility::revealIncluded() {
  while (Hidden.begin()->first <= Tokens.getPosition()) {
    for (const auto &[D, Visible] : Hidden.begin()->second)
      LookupState::setNamespaces(*D, Visible);
    Hidden.erase(Hidden.begin());
  }
  return Hidden.begin()->first;
}

} // namespace thimble
