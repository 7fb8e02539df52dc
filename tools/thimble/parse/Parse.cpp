//===--- Parse.cpp - From a source file to its facts ----------------------===//

#include "parse/Parse.h"
#include "extract/Extract.h"
#include "extract/Signature.h"
#include "ir/Serialization.h"
#include "ir/Unit.h"
#include "parse/LibraryBodySkipper.h"
#include "parse/TokenObserver.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"

using namespace clang;

namespace thimble {

namespace {

class PreambleConsumer : public LibraryBodySkipper {
public:
  PreambleConsumer(CompilerInstance &Compiler, TokenObserver &Tokens,
                   const DependencyScan &Scan, const Preamble &Start)
      : LibraryBodySkipper(Compiler, Tokens),
        Visibility(Start.Origins, Scan.Library, Tokens) {}

private:
  ASTDeserializationListener *GetASTDeserializationListener() override {
    return &Visibility;
  }

  PreambleVisibility Visibility;
};

class ExtractAction : public ASTFrontendAction {
public:
  /// \p Scan and \p Start are null unless the method uses a preamble.
  ExtractAction(ParseResult &Result, const DependencyScan *Scan,
                const Preamble *Start)
      : Result(Result), Scan(Scan), Start(Start) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    if (Result.Method == ParseMethod::Full)
      return std::make_unique<ASTConsumer>();
    Tokens = &addCallbacks<TokenObserver>(Compiler.getPreprocessor());
    if (Start)
      return std::make_unique<PreambleConsumer>(Compiler, *Tokens, *Scan,
                                                *Start);
    return std::make_unique<LibraryBodySkipper>(Compiler, *Tokens);
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    CompilerInstance &Compiler = getCompilerInstance();
    if (Compiler.getDiagnostics().hasErrorOccurred())
      return;
    if (Scan && Tokens->getDigest() != Scan->TokenDigest) {
      Result.Failure = "the preamble changes its macros";
      return;
    }
    // Traversing the whole unit would load the preamble.
    ASTContext &Context = Compiler.getASTContext();
    const auto Parsed = Context.getTranslationUnitDecl()->noload_decls();
    Context.setTraversalScope({Parsed.begin(), Parsed.end()});
    Unit Facts = extractFacts(Context);
    Facts.Signature = computeSignature(Compiler.getPreprocessor());
    Result.Facts = serializeUnit(Facts);
  }

  ParseResult &Result;
  const DependencyScan *Scan;
  const Preamble *Start;
  TokenObserver *Tokens = nullptr;
};

} // namespace

static ParseResult parse(Compilation &Run, ParseMethod Method,
                         const DependencyScan *Scan = nullptr,
                         const Preamble *Start = nullptr) {
  ParseResult Result{.Method = Method, .RejectedFlags = Run.getRejectedFlags()};
  if (ExtractAction Action(Result, Scan, Start); !Run.run(Action))
    Result.Failure = Run.describeFailure();
  Result.Inputs = Run.getInputs();
  return Result;
}

static ParseResult setFallbackReason(ParseResult Result, std::string Reason) {
  Result.FallbackReason = std::move(Reason);
  return Result;
}

ParseResult parseInFull(Workspace &Shared, const Source &S) {
  Compilation Run(Shared, S);
  return parse(Run, ParseMethod::Full);
}

ParseResult parseSkippingBodies(Workspace &Shared, const Source &S) {
  Compilation Run(Shared, S);
  ParseResult Result = parse(Run, ParseMethod::SkippingBodies);
  if (Result.Failure.empty())
    return Result;
  return setFallbackReason(parseInFull(Shared, S), std::move(Result.Failure));
}

ParseResult parseWithPreamble(Workspace &Shared, const Source &S,
                              const DependencyScan &Scan,
                              const Preamble &Start) {
  Compilation Run(Shared, S);
  Start.applyTo(Run, Scan);
  ParseResult Result = parse(Run, ParseMethod::WithPreamble, &Scan, &Start);
  if (!Result.Failure.empty())
    return setFallbackReason(parseSkippingBodies(Shared, S),
                             std::move(Result.Failure));
  // Only the scan looked up the preamble's headers on this file's search path.
  Result.Inputs.append(Scan.Inputs);
  return Result;
}

} // namespace thimble
