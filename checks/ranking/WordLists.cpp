//===--- WordLists.cpp - What identifiers suggest -------------------------===//

#include "ranking/WordLists.h"
#include "dataflow/ControlFlow.h"
#include "dataflow/DefUse.h"
#include "link/TypeInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace thimble {

/// Returns the words of \p Hint, separated by spaces. A '*' at either end of a
/// word matches any characters.
static StringRef getWords(NameHint Hint) {
  switch (Hint) {
  case NameHint::Assertion:
    return "assert*";
  case NameHint::Connection:
    return "conn* *conn";
  case NameHint::Datagram:
    return "datagram udp";
  case NameHint::PosixReadLock:
    return "rdlock";
  case NameHint::Dequeue:
    return "dequeue pop";
  case NameHint::Emptiness:
    return "empty size";
  case NameHint::Executor:
    return "dispatcher executor pool scheduler";
  case NameHint::Locking:
    return "acquire lock rdlock rwlock spinlock timedlock trylock wrlock";
  case NameHint::Log:
    return "log logf logger logging syslog vlog";
  case NameHint::LogLevel:
    return "critical debug err error fatal info line message msg notice print "
           "printf raw trace warn warning";
  case NameHint::ReferenceRelease:
    return "decref release unref";
  case NameHint::Setter:
    return "disable enable set";
  case NameHint::SetUp:
    return "configure init initialise initialize setup start startup";
  case NameHint::Submit:
    return "dispatch enqueue execute post schedule submit";
  case NameHint::TearDown:
    return "cleanup deinit destroy finalize quit shutdown stop teardown "
           "terminate uninit";
  case NameHint::Timer:
    return "timer timers";
  }
  llvm_unreachable("unknown name hint");
}

/// Returns the lower-case words of the last part of \p Identifier.
static SmallVector<std::string, 4> splitWords(StringRef Identifier) {
  SmallVector<std::string, 4> Words;
  char Previous = '_';
  for (char Next : splitName(Identifier).second) {
    if (isAlpha(Next) &&
        (!isAlpha(Previous) || (isUpper(Next) && isLower(Previous))))
      Words.emplace_back();
    if (isAlpha(Next))
      Words.back() += toLower(Next);
    Previous = Next;
  }
  return Words;
}

static bool isWordOf(NameHint Hint, StringRef Word) {
  return any_of(split(getWords(Hint), ' '), [&](StringRef Pattern) {
    return Pattern.consume_back("*")    ? Word.starts_with(Pattern)
           : Pattern.consume_front("*") ? Word.ends_with(Pattern)
                                        : Word == Pattern;
  });
}

bool WordLists::matches(NameHint Hint, StringRef Identifier) const {
  return any_of(splitWords(Identifier),
                [&](StringRef Word) { return isWordOf(Hint, Word); });
}

/// Matches names such as 'log', 'logWarning', 'server_log' and 'Logger::info'.
bool WordLists::hasLoggingName(SymbolId Callee) const {
  std::optional<bool> &Known = HasLoggingName[Callee];
  if (Known)
    return *Known;
  const Symbol &Function = P[Callee];
  SmallVector<std::string, 4> Words = splitWords(Function.Name);
  auto IsLoggingWord = [](StringRef Word) {
    return isWordOf(NameHint::Log, Word) || isWordOf(NameHint::LogLevel, Word);
  };
  bool HasOnlyLoggingWords = !Words.empty() && all_of(Words, IsLoggingWord);
  Known = matches(NameHint::Log, Function.Name)
              ? Function.IsVariadic || HasOnlyLoggingWords
              : HasOnlyLoggingWords &&
                    (Function.IsVariadic ||
                     matches(NameHint::Log, splitName(Function.Name).first));
  return *Known;
}

bool WordLists::isLoggingCall(InstructionRef S) const {
  if (S.getModel())
    return S.does(Action::Logs);
  auto TakesSourceLocation = [](InstructionRef Call) {
    return Call && any_of(Call.arguments(), [](ValueRef Argument) {
             return refersToName(Argument, "__FILE__");
           });
  };
  if (S.is(InstructionKind::Destroy)) {
    // 'Line(__FILE__, __LINE__) << ...' writes in its destructor.
    ValueRef Object = S.getOperand(0);
    return Object.getInstruction() &&
           (P[Object.getType()].HasInsertion ||
            TakesSourceLocation(Object.getInstruction()));
  }
  const Symbol *Callee = S.getCallee();
  if (!Callee)
    return false;
  // A stream's insertion returns the stream.
  if (Callee->Name.ends_with("operator<<"))
    return T.getForm(S.getResult().getType()) == TypeForm::Record;
  return (!S.getResult() || S->IsDiscarded) &&
         (hasLoggingName(S->Callee) ||
          (Callee->IsVariadic && TakesSourceLocation(S)));
}

bool WordLists::handlesWouldBlock(const FunctionContext &Context) const {
  return any_of(ArrayRef<StringRef>{"EAGAIN", "EWOULDBLOCK", "EINPROGRESS",
                                    "would_block", "SSL_ERROR_WANT_READ",
                                    "SSL_ERROR_WANT_WRITE"},
                [&](StringRef Name) { return refersToName(Context, Name); });
}

bool WordLists::resolvesNumericHost(const FunctionContext &Context) const {
  return refersToName(Context, "AI_NUMERICHOST");
}

/// C libraries choose the kind of a mutex at run time, by a named constant.
void WordLists::addRecursiveMutexes(const FunctionContext &Context) {
  auto IsRecursiveKind = [&](const Value &V) {
    if (V.Kind != ValueKind::Constant || !V.Text)
      return false;
    StringRef Name = P.getIR().Texts[V.Text];
    return Name.contains_insensitive("recursive") &&
           (Name.contains_insensitive("mutex") ||
            Name.contains_insensitive("mtx") ||
            any_of(Context.instructions(), [&](InstructionRef S) {
              return T.is(S.getResult().getType(), TypeKind::Mutex);
            }));
  };
  if (none_of(Context.Body->Values, IsRecursiveKind))
    return;
  SmallVector<const Function *> Users{Context.Body};
  for (const Call *Edge : Context.Callers)
    Users.push_back(Edge->At.Context->Body);
  for (const Function *User : Users)
    for (const Value &V : User->Values)
      if (V.Variable)
        RecursiveMutexes.insert(V.Variable.Index);
}

/// A function that takes the key of one object runs while the others are in
/// use.
static bool takesKey(const TypeInfo &T, const FunctionContext &Context) {
  return any_of(Context.Body->Locals, [&](const Local &Each) {
    return Each.Kind == LocalKind::Parameter &&
           (T.getForm(Each.Type) == TypeForm::Number || T.isText(Each.Type));
  });
}

bool WordLists::hasTearDownName(const FunctionContext &Context) const {
  return Context.is(SymbolKind::Destructor) ||
         (!Context.is(SymbolKind::Lambda) &&
          matches(NameHint::TearDown, Context.getSymbol().Name) &&
          !takesKey(T, Context));
}

WordLists::WordLists(const Program &P, const TypeInfo &T,
                     const InputDrivenAnalysis &Inputs)
    : P(P), T(T), SetsUp(P), TearsDown(P),
      HasLoggingName(P.getIR().Symbols.size()) {
  auto IsOnlyCalledFrom = [&](const FunctionContext &Context,
                              const ContextMap<bool> &Phase) {
    return !Context.Callers.empty() &&
           all_of(Context.Callers,
                  [&](const Call *Edge) {
                    return Edge->isSynchronous() &&
                           !getEnclosingRegion(Edge->At, RegionKind::Loop) &&
                           (Edge->At.Context == &Context ||
                            Phase[*Edge->At.Context] ||
                            P.isTestCode(Edge->At->At) >
                                P.isTestCode(Context.getSymbol().Defined));
                  }) &&
           any_of(Context.Callers,
                  [&](const Call *Edge) { return Phase[*Edge->At.Context]; });
  };
  auto HasSetUpName = [&](const FunctionContext &Context) {
    return Context.is(SymbolKind::Constructor) ||
           (!Context.is(SymbolKind::Lambda) &&
            matches(NameHint::SetUp, Context.getSymbol().Name) &&
            none_of(Context.Callers, [&](const Call *Edge) {
              return !Edge->isSynchronous() || Inputs.getInputLoop(Edge->At);
            }));
  };
  for (const FunctionContext &Context : P.contexts()) {
    addRecursiveMutexes(Context);
    SetsUp[Context] = HasSetUpName(Context);
    TearsDown[Context] = hasTearDownName(Context);
  }
  for (ContextMap<bool> *Phase : {&SetsUp, &TearsDown})
    P.solveTopDown([&](const FunctionContext &Context) {
      return !(*Phase)[Context] &&
             ((*Phase)[Context] = IsOnlyCalledFrom(Context, *Phase));
    });
}

} // namespace thimble
