//===--- SpecializationOrder.cpp - A stable order of instances
//--------------===//

#include "extract/SpecializationOrder.h"
#include "extract/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace thimble {

static constexpr size_t MaxKeyLength = 200;

std::string
SpecializationOrder::describeArguments(ArrayRef<TemplateArgument> Arguments) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  for (const TemplateArgument &Argument : Arguments) {
    QualType T = Argument.getKind() == TemplateArgument::Type
                     ? Argument.getAsType().getCanonicalType()
                     : QualType();
    for (; !T.isNull() && !T->getPointeeType().isNull();
         T = T->getPointeeType())
      Out << T.getCVRQualifiers() << T->getTypeClassName();
    if (const TagDecl *Tag = T.isNull() ? nullptr : T->getAsTagDecl())
      Out << T.getCVRQualifiers() << ' ' << getSortKey(*Tag);
    else if (Argument.getKind() == TemplateArgument::Pack)
      Out << describeArguments(Argument.pack_elements());
    else
      Argument.print(Context.getPrintingPolicy(), Out, /*IncludeType=*/true);
    Out << ',';
  }
  return Text;
}

std::string SpecializationOrder::getSortKey(const NamedDecl &D) {
  if (auto Known = SortKeys.find(&D); Known != SortKeys.end())
    return Known->second;
  std::string Text = getQualifiedName(D);
  llvm::raw_string_ostream Out(Text);
  if (const auto *Tag = dyn_cast<TagDecl>(&D); Tag && !Tag->getIdentifier()) {
    const SourceManager &Sources = Context.getSourceManager();
    Out << ' '
        << llvm::format_hex(
               Sources.getFileOffset(Sources.getFileLoc(D.getLocation())),
               /*Width=*/10);
  }
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    Out << ' ' << describeArguments(Class->getTemplateArgs().asArray());
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && Function->getTemplateSpecializationArgs())
    Out << ' '
        << describeArguments(
               Function->getTemplateSpecializationArgs()->asArray());
  if (isa<TagDecl, FunctionDecl>(D.getDeclContext()))
    Out << ' ' << getSortKey(*cast<NamedDecl>(D.getDeclContext()));
  if (Text.size() > MaxKeyLength)
    Text =
        Text.substr(0, MaxKeyLength) + std::to_string(llvm::xxh3_64bits(Text));
  return SortKeys[&D] = Text;
}

} // namespace thimble
