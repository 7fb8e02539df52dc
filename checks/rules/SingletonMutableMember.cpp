//===--- SingletonMutableMember.cpp - Data races on members ---------------===//

#include "features/RaceFeatures.h"
#include "features/ThreadFeatures.h"
#include "rules/AtomicFix.h"
#include "rules/Rules.h"

using namespace llvm;

namespace thimble {

static std::string describeMember(const Program &P,
                                  const SharedMember &Shared) {
  const Variable &Member = P[Shared.Variable];
  Sharing Reason = Shared.Owner.Reason;
  if (!Member.Owner)
    return (Reason == Sharing::Singleton     ? "singleton "
            : Member.Kind == Storage::Global ? "global "
                                             : "static variable ") +
           quoteName(Member);
  return "member " + quoteName(Member) +
         (Reason == Sharing::Singleton ? " of singleton "
          : Reason == Sharing::Service ? " of service "
                                       : " of shared ") +
         quote(splitName(P[Member.Owner].Name).second);
}

static StringRef describe(RaceKind Kind) {
  static constexpr StringLiteral Descriptions[] = {
      "is modified without synchronisation",
      "is locked at some accesses and not at others",
      "is guarded by different mutexes at different accesses",
      "is modified under a shared lock",
      "is initialised under 'call_once', which another access bypasses",
      "escapes its lock"};
  return Descriptions[size_t(Kind)];
}

static std::string describeAccess(const Program &P, const MemberUsage &Usage,
                                  const ThreadAccess &Access) {
  std::string Lock =
      Access.Thread->Kind == ThreadKind::Once ? ", once" : " with no lock held";
  for (const GuardingLock &Held : Access.Locks) {
    Lock =
        (Held.IsShared ? " under a shared lock on " : " under ") +
        (Held.Mutex.Variable ? quoteName(P[Held.Mutex.Variable]) : "a mutex");
    if (Held.Mutex == Usage.Guard)
      break;
  }
  return quoteName(*Access.Access->At.Context) +
         (Access.writes() ? " modifies" : " reads") + " it here" + Lock;
}

/// Adds the call chain of the thread of \p Access, and the access.
static void addAccess(const Program &P, FindingBuilder &Notes,
                      const MemberUsage &Usage, const ThreadAccess &Access) {
  InstructionRef S = Access.Access->At;
  addThreadChain(Notes, *Access.Thread,
                 P.get<CallerLocksetAnalysis>().getCallChain(Access.Execution),
                 *S.Context);
  if (Usage.holdsGuard(Access))
    Notes.addNote(S->At, describeAccess(P, Usage, Access));
  else
    Notes.addOccurrence(S, describeAccess(P, Usage, Access));
  if (const CallTrace *Inside = Access.Access->What.Inside)
    Notes.addCalls(Inside).addNote(
        Inside->Root->At, quoteName(*Inside->Root.Context) + " performs the " +
                              (Access.writes() ? "write" : "read") + " here");
}

static void addSuggestion(const Program &P, FindingBuilder &Notes,
                          const SharedMember &Shared, const Race &Pair) {
  const TypeInfo &T = P.get<TypeInfo>();
  const Variable &Member = P[Shared.Variable];
  if (Pair.Kind == RaceKind::Escape)
    return Notes.addSuggestion(
        "return a copy, or a shared pointer to immutable data");
  if (Pair.Kind == RaceKind::SkipsOnce)
    return Notes.addSuggestion("call the same 'call_once' before every access");
  if (Pair.Kind == RaceKind::SharedLock)
    return Notes.addSuggestion("take the lock exclusively for the write");
  if (Pair.Kind != RaceKind::Unlocked)
    return Notes.addSuggestion("hold the same mutex at every access");
  if (Pair.Write->Access->At.Context == Shared.Owner.Accessor &&
      T.isIndirect(Member.Type))
    return Notes.addSuggestion(
        "make the instance a function-local static, or create it "
        "under 'std::call_once'");
  addAtomicFix(P, Notes, Member);
  Notes.addSuggestion(
      T.isScalar(Member.Type)
          ? "make it atomic, or guard every access with one mutex"
          : "guard every access with one mutex, or keep the data per request");
}

static void describeRace(const Program &P, FindingBuilder &Notes,
                         const MemberUsage &Usage, const MemberRaces &All,
                         const Race &Pair) {
  const SharedMember &Shared = *Usage.Member;
  Notes.setMessage(describeMember(P, Shared) + " " + describe(Pair.Kind));
  if (const FunctionContext *Accessor = Shared.Owner.Accessor)
    Notes.addNote(Shared.Owner.Evidence,
                  quoteName(*Accessor) + " gives every thread the same object");
  auto AddEscape = [&](InstructionRef Return) {
    Notes.addOccurrence(
        Return, quoteName(*Return.Context) + " returns a reference to " +
                    quoteName(P[Shared.Variable]) + " that outlives the lock");
  };
  addAccess(P, Notes.setThread(1), Usage, *Pair.Write);
  Notes.setThread(2);
  Pair.Other ? addAccess(P, Notes, Usage, *Pair.Other) : AddEscape(Pair.Return);

  Notes.setThread(0);
  std::set<std::pair<FileId, uint32_t>> Lines;
  auto IsNewLine = [&](InstructionRef S) {
    return Lines.emplace(S->At.File, S->At.Line).second;
  };
  for (const ThreadAccess *Shown : {Pair.Write, Pair.Other})
    if (Shown && !Usage.holdsGuard(*Shown))
      IsNewLine(Shown->Access->At);
  for (const ThreadAccess *Access : All.Unsynchronized)
    if (IsNewLine(Access->Access->At))
      Notes.addOccurrence(Access->Access->At,
                          describeAccess(P, Usage, *Access));
  for (const Race &Other : All.Races)
    if (Other.Return)
      AddEscape(Other.Return);
  addSuggestion(P, Notes, Shared, Pair);
}

static void checkMember(const Program &P, Reporter &Out,
                        const SharedMember &Shared) {
  Location Declared = P[Shared.Variable].Declared;
  if (none_of(Shared.Accesses,
              [](const SharedAccess &Each) { return Each.What.writes(); }))
    return Out.exclude(Declared,
                       "it is not modified while its object is shared");
  const DataRaceAnalysis &Analysis = P.get<DataRaceAnalysis>();
  const MemberUsage Usage = Analysis.getUsage(Shared);
  const RaceFeatures Features(P, Out.getHints(), Usage);
  const MemberRaces All =
      Analysis.findRaces(Usage, [&](const ThreadAccess &Access) {
        return Features.getSignature(Access);
      });
  if (All.Races.empty() && All.HasCommonLock)
    Out.exclude(Declared, "conflicting accesses hold a common mutex");
  if (All.Races.empty() && (All.IsOrdered || !All.HasCommonLock))
    Out.exclude(Declared,
                "conflicting accesses are on one thread, or are ordered by "
                "a spawn, a join or a 'call_once'");
  for (const Race &Pair : All.Races)
    Out.report(Features.getCandidate(Pair), [&](FindingBuilder &Notes) {
      describeRace(P, Notes, Usage, All, Pair);
    });
}

void checkSingletonMutableMember(const Program &P, Reporter &Out) {
  const SharedAccesses &Shared = P.get<SharedAccesses>();
  for (const SharedMember &Member : Shared.members())
    checkMember(P, Out, Member);
  for (const Variable &Member : P.getIR().Variables) {
    if (Member.IsLibrary ||
        Shared.findMember(P.getIR().Variables.getId(Member)))
      continue;
    StringRef Exemption = Shared.getExemption(Member);
    Out.exclude(Member.Declared,
                Exemption.empty()
                    ? "no access is to an object that escapes its thread"
                    : Exemption);
  }
}

} // namespace thimble
