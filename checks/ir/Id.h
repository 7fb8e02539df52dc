//===--- Id.h - Typed indices into tables -----------------------*- C++ -*-===//

#ifndef THIMBLE_IR_ID_H
#define THIMBLE_IR_ID_H

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace thimble {

/// The index of a \p T in its table, or none.
template <typename T> struct Id {
  static constexpr uint32_t None = ~0U;
  uint32_t Index = None;

  Id() = default;
  explicit Id(std::size_t Index) : Index(static_cast<uint32_t>(Index)) {}

  explicit operator bool() const { return Index != None; }
  auto operator<=>(const Id &) const = default;
};

/// A vector that is indexed by \c Id<Key>.
template <typename T, typename Key = T> struct Table : std::vector<T> {
  using std::vector<T>::vector;

  T &operator[](Id<Key> At) { return this->data()[At.Index]; }
  const T &operator[](Id<Key> At) const { return this->data()[At.Index]; }

  Id<Key> add(T Row) {
    this->push_back(std::move(Row));
    return Id<Key>(this->size() - 1);
  }
  Id<Key> getId(const T &Row) const { return Id<Key>(&Row - this->data()); }
};

} // namespace thimble

#endif // THIMBLE_IR_ID_H
