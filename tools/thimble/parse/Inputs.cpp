//===--- Inputs.cpp - What a parse saw of the file system -----------------===//

#include "parse/Inputs.h"
#include "ir/Codec.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace thimble {

namespace {

/// An input whose path is the start of the one before it, and then a suffix.
struct PackedInput {
  size_t Shared = 0;
  Input Suffix;

  friend auto getMembers(PackedInput &Self) {
    return std::tie(Self.Shared, Self.Suffix.Path, Self.Suffix.Kind,
                    Self.Suffix.Digest);
  }
};

} // namespace

InputList::InputList(std::vector<Input> Inputs) {
  std::ranges::sort(Inputs, std::less(), &Input::Path);
  std::vector<PackedInput> Packed;
  StringRef Last;
  for (const Input &Next : Inputs) {
    const size_t Shared =
        std::ranges::mismatch(Last, Next.Path).in1 - Last.begin();
    Packed.push_back(
        {Shared, {Next.Path.substr(Shared), Next.Kind, Next.Digest}});
    Last = Next.Path;
  }
  Parts.push_back(wire::encode(Packed));
}

void InputList::append(const InputList &Other) {
  append_range(Parts, Other.Parts);
}

bool InputList::allOf(function_ref<bool(const Input &)> Test) const {
  Input Current;
  const auto Passes = [&](const PackedInput &Next) {
    Current.Path.resize(std::min(Next.Shared, Current.Path.size()));
    Current.Path += Next.Suffix.Path;
    Current.Kind = Next.Suffix.Kind;
    Current.Digest = Next.Suffix.Digest;
    return Test(Current);
  };
  std::vector<PackedInput> Packed;
  return all_of(Parts, [&](StringRef Part) {
    return wire::decode(Part, Packed) && all_of(Packed, Passes);
  });
}

std::vector<Input> InputList::getDistinct() const {
  InputList DistinctParts;
  DenseSet<StringRef> SeenParts;
  for (const std::string &Part : Parts)
    if (SeenParts.insert(Part).second)
      DistinctParts.Parts.push_back(Part);
  std::vector<Input> Distinct;
  DenseSet<std::tuple<uint64_t, Input::Query, uint64_t>> Seen;
  DistinctParts.allOf([&](const Input &Each) {
    if (Seen.insert({xxh3_64bits(Each.Path), Each.Kind, Each.Digest}).second)
      Distinct.push_back(Each);
    return true;
  });
  std::ranges::sort(Distinct);
  return Distinct;
}

} // namespace thimble
