//===--- Inputs.h - What a parse saw of the file system ---------*- C++ -*-===//

#ifndef THIMBLE_PARSE_INPUTS_H
#define THIMBLE_PARSE_INPUTS_H

#include "index/Input.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace thimble {

/// A packed list of inputs. While they are all unchanged, a parse gives the
/// same result, because failed lookups are inputs too.
class InputList {
public:
  InputList() = default;
  explicit InputList(std::vector<Input> Inputs);

  void append(const InputList &Other);

  /// Stops at the first input that fails \p Test, or at corrupt data.
  bool allOf(llvm::function_ref<bool(const Input &)> Test) const;

  /// Returns each input once, sorted.
  std::vector<Input> getDistinct() const;

  friend auto getMembers(InputList &Self) { return std::tie(Self.Parts); }

private:
  std::vector<std::string> Parts;
};

} // namespace thimble

#endif // THIMBLE_PARSE_INPUTS_H
