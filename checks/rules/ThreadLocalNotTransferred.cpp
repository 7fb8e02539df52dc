//===--- ThreadLocalNotTransferred.cpp - Another thread's context ---------===//

#include "effects/ThreadLocalDefinitions.h"
#include "features/ThreadLocalFeatures.h"
#include "rules/Rules.h"
#include "threads/Tasks.h"
#include "threads/ThreadModel.h"

using namespace llvm;

namespace thimble {

/// Returns false if an annotation excludes \p Read.
static bool addReadFeatures(Candidate &Hazard, const ThreadLocalEffect &Read,
                            const Program &P, Reporter &Out) {
  Hazard.addTrace(Read.Trace)
      .add(Feature::ThreadLocalScratch,
           Read.Kind == ThreadLocalAccess::ReadBeforeWrite)
      .add(Feature::ThreadLocalSetOnlyInTests,
           P.isTestCode(Read.Storage->Setter->At) >
               P.isTestCode(Read.Trace->At->At));
  return addThreadLocalFeatures(Hazard, *Read.Storage, Read.Trace->Root, Out);
}

/// Returns true if the executor of \p Work sets \p Storage before it runs it.
static bool isSetByExecutor(const Program &P, const Task &Work,
                            const ThreadLocal &Storage) {
  if (Work.Queue)
    return bool(P.get<ThreadLocalDefinitionAnalysis>().findDefinition(
        Storage, Work.Dispatch->At));
  return !Storage.Family.empty() &&
         Work.getStart().getModel()->Context == Storage.Family;
}

static void checkTaskRead(const Program &P, Reporter &Out, const Task &Work,
                          const ThreadLocalEffect &Read) {
  const ThreadLocal &Storage = *Read.Storage;
  InstructionRef Submission = Work.getSubmission();
  std::string Name = quote(Storage.Name);
  if (isSetByExecutor(P, Work, Storage))
    return Out.exclude(Submission->At,
                       "the executor sets " + Name + " before the task");
  Candidate Hazard(Submission);
  if (!addReadFeatures(Hazard, Read, P, Out))
    return;
  InstructionRef Definition =
      P.get<ThreadLocalDefinitionAnalysis>().findDefinition(Storage,
                                                            Submission);
  const ThreadModel &Threads = P.get<ThreadModel>();
  bool CallerMaySet = Threads.isExternallyCalled(*Storage.Setter.Context) &&
                      (Threads.isExternallyCalled(*Submission.Context) ||
                       !Threads.isReachable(*Submission.Context));
  Hazard.add(Feature::ThreadLocalSetBySubmitter, bool(Definition))
      .add(Feature::ThreadLocalUnsetInSubmitter, !Definition && !CallerMaySet)
      .add(Feature::ThreadLocalHoldsText,
           !Storage.Family.empty() ||
               P.get<TypeInfo>().is(Storage.Type, TypeKind::Container));
  Out.report(Hazard, [&](FindingBuilder &Finding) {
    bool AppearsCaptured =
        !Read.Trace->Next && Work.Body->is(SymbolKind::Lambda);
    Finding
        .setMessage("the task reads thread-local " + Name +
                    ", which is not transferred to its thread")
        .addNote((Definition ? Definition : Storage.Setter)->At,
                 Name + " is set here, for this thread only")
        .addCallChain(Work.CallChain)
        .addCalls(Read.Trace)
        .addNote(Read.Trace->Root->At,
                 quoteName(*Read.Trace->Root.Context) +
                     " reads the other thread's " + Name + " here" +
                     (AppearsCaptured
                          ? "; a lambda never captures a thread-local variable"
                          : ""))
        .addSuggestion("copy the value at the submission, and pass it to the "
                       "task or set it there");
  });
}

static void checkResumedRead(const Program &P, Reporter &Out,
                             InstructionRef Suspension,
                             const ThreadLocalEffect &Read) {
  Candidate Hazard(Read.Trace->At);
  if (!addReadFeatures(Hazard, Read, P, Out))
    return;
  std::string Name = quote(Read.Storage->Name);
  Hazard.add(Feature::ThreadLocalReadAfterSuspension)
      .setCause(Read.Trace->Root.Inst, 0, Candidate::Grouping::WhenMany,
                Name + " is also read after a suspension here");
  Out.report(Hazard, [&](FindingBuilder &Finding) {
    Finding
        .setMessage("thread-local " + Name +
                    " is read after a suspension, and may belong to another "
                    "request")
        .addNote(Read.Storage->Setter->At, Name + " is set here")
        .addNote(Suspension->At,
                 "the coroutine suspends here; it can resume on another "
                 "thread, or after other coroutines have run")
        .addCalls(Read.Trace)
        .addNote(Read.Trace->Root->At, quoteName(*Read.Trace->Root.Context) +
                                           " reads " + Name + " here")
        .addSuggestion("copy the value into a local before the suspension");
  });
}

/// Reports the first read of each storage after a suspension in \p Coroutine.
static void checkCoroutine(const Program &P, Reporter &Out,
                           const FunctionContext &Coroutine) {
  const auto &Definitions = P.get<ThreadLocalDefinitionAnalysis>();
  DenseSet<std::pair<const ThreadLocal *, unsigned>> Reported;
  for (InstructionRef S : Coroutine.instructions())
    if (InstructionRef Suspension = Definitions.getSuspensionBefore(S))
      for (const ThreadLocalEffect &Read : Definitions.getExposedReadsAt(S))
        if (Read.Storage->Setter &&
            Reported.insert({Read.Storage, Read.Kind}).second)
          checkResumedRead(P, Out, Suspension, Read);
}

void checkThreadLocalNotTransferred(const Program &P, Reporter &Out) {
  if (P.get<ThreadLocalAccessAnalysis>().isEmpty())
    return;
  for (const Task &Work : P.get<TaskAnalysis>().getTasks())
    for (const ThreadLocalEffect &Read :
         P.get<ThreadLocalDefinitionAnalysis>().getExposedReads(*Work.Body))
      if (Read.Storage->Setter)
        checkTaskRead(P, Out, Work, Read);
  for (const FunctionContext &Context : P.contexts())
    if (Context.Body->IsCoroutine)
      checkCoroutine(P, Out, Context);
}

} // namespace thimble
