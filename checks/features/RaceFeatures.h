//===--- RaceFeatures.h - The evidence about a data race --------*- C++ -*-===//

#ifndef THIMBLE_FEATURES_RACEFEATURES_H
#define THIMBLE_FEATURES_RACEFEATURES_H

#include "detection/DataRaces.h"
#include "diagnostics/Candidate.h"
#include "diagnostics/NameHints.h"

namespace thimble {

/// Computes the features of the races on one member.
class RaceFeatures {
public:
  RaceFeatures(const Program &P, const NameHints &Hints,
               const MemberUsage &Usage);

  /// Returns a hash of the features that \p Access has by itself.
  llvm::hash_code getSignature(const ThreadAccess &Access) const;
  Candidate getCandidate(const Race &Pair) const;

private:
  using Flags = llvm::SmallVector<Feature, 4>;

  void addMemberFeatures();
  void addWriteFeatures(const ThreadAccess &Write, Flags &Result) const;
  void addReadFeatures(const ThreadAccess &Read, Flags &Result) const;
  void addThreadFeatures(const Race &Pair, Candidate &Hazard) const;
  bool readsMember(ValueRef Value) const;
  bool isSetter(const ThreadAccess &Write) const;
  bool isPublished(const SharedAccess &Write, const SharedAccess &Other) const;
  const Flags &getFlags(const ThreadAccess &Access) const {
    return AccessFlags[&Access - Usage.Accesses.data()];
  }

  const Program &P;
  const TypeInfo &T;
  const AccessPathAnalysis &Paths;
  const NameHints &Hints;
  const MemberUsage &Usage;
  const Variable &Member;
  /// The features that all races on the member have.
  Candidate Common;
  /// The accesses of each function, and the number of functions that replace
  /// it.
  llvm::DenseMap<const FunctionContext *,
                 llvm::SmallVector<const ThreadAccess *, 2>>
      ByContext;
  unsigned WriterCount = 0;
  std::vector<Flags> AccessFlags;
};

} // namespace thimble

#endif // THIMBLE_FEATURES_RACEFEATURES_H
