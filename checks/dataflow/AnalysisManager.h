//===--- AnalysisManager.h - Constructs analyses on demand ------*- C++ -*-===//

#ifndef THIMBLE_DATAFLOW_ANALYSISMANAGER_H
#define THIMBLE_DATAFLOW_ANALYSISMANAGER_H

#include "llvm/ADT/DenseMap.h"
#include <concepts>
#include <memory>

namespace thimble {

/// Constructs each analysis once, on first use. An analysis declares its
/// dependencies as constructor parameters of type <tt>const Dependency &</tt>.
class AnalysisManager {
public:
  /// Makes \p Result, which the caller owns, available as a dependency.
  template <typename T> void provide(const T &Result) {
    Results[&Key<T>] = {std::shared_ptr<void>(), &Result};
  }

  template <typename T> const T &get() {
    if constexpr (!requires { T::IsProvided; })
      if (!Results.contains(&Key<T>)) {
        std::shared_ptr<const void> Result = construct<T>();
        Results[&Key<T>] = std::move(Result);
      }
    return *static_cast<const T *>(Results[&Key<T>].get());
  }

private:
  template <typename T> static inline char Key = 0;

  /// Converts to any analysis but \p Dependent.
  template <typename Dependent> struct Argument {
    AnalysisManager &Manager;

    template <typename T>
      requires(!std::same_as<T, Dependent>)
    operator const T &() const {
      return Manager.get<T>();
    }
  };

  /// Appends arguments until they match the constructor of \p T.
  template <typename T, typename... Arguments>
  std::shared_ptr<const T> construct(Arguments... Passed) {
    if constexpr (std::constructible_from<T, Arguments...>)
      return std::make_shared<T>(Passed...);
    else
      return construct<T>(Passed..., Argument<T>{*this});
  }

  llvm::DenseMap<const void *, std::shared_ptr<const void>> Results;
};

} // namespace thimble

#endif // THIMBLE_DATAFLOW_ANALYSISMANAGER_H
