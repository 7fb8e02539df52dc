//===--- EntryPoints.h - Where execution can start --------------*- C++ -*-===//

#ifndef THIMBLE_THREADS_ENTRYPOINTS_H
#define THIMBLE_THREADS_ENTRYPOINTS_H

#include "dataflow/Program.h"
#include "link/TypeInfo.h"

namespace thimble {

/// Decides, for each function, whether code outside the program can call it and
/// whether an executable uses it.
class EntryPointAnalysis {
public:
  EntryPointAnalysis(const Program &P, const TypeInfo &T);

  /// Returns false for a call from test code into production code.
  bool isProductionCall(const Call &Edge) const;
  /// Returns true if \p Context is private, in a class that has a method whose
  /// body is not in the program.
  bool hasUnseenCallers(const FunctionContext &Context) const;
  /// Returns true if nothing in the program calls \p Context, and its linkage
  /// or its address lets other code do so.
  bool isExternalEntry(const FunctionContext &Context) const {
    return IsExternalEntry[Context];
  }
  /// Returns true if only external entries reach \p Context, and each is in a
  /// file that an executable uses.
  bool isUnused(const FunctionContext &Context) const {
    return !IsUsed[Context] && getFileUsage(Context) > 0;
  }
  /// Returns the fraction of the functions in the file of \p Context that a
  /// 'main' reaches.
  double getFileUsage(const FunctionContext &Context) const;

  /// Returns true if \p Context is an external entry that is not a callback.
  bool isUncalled(const FunctionContext &Context) const {
    return IsUncalled[Context];
  }
  /// Returns the fraction of the out-of-line, non-private functions in the file
  /// of \p Context that have a caller.
  double getCalledFraction(const FunctionContext &Context) const;

private:
  struct FunctionCounts {
    unsigned Used = 0, Total = 0, Called = 0, Public = 0;
  };

  void markUsed(std::vector<const FunctionContext *> Worklist);

  const Program &P;
  const TypeInfo &T;
  ContextMap<bool> IsExternalEntry, IsUncalled, IsUsed;
  Table<FunctionCounts, File> Counts;
};

} // namespace thimble

#endif // THIMBLE_THREADS_ENTRYPOINTS_H
