//===--- Codec.h - Bytes for any type with a getMembers() -------*- C++ -*-===//

#ifndef THIMBLE_IR_CODEC_H
#define THIMBLE_IR_CODEC_H

#include "ir/Members.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/LEB128.h"

namespace thimble {

class Writer {
public:
  std::string Bytes;

  template <typename T> void write(T &Fact) {
    if constexpr (Composite<T>) {
      std::apply([&](auto &...Member) { (write(Member), ...); },
                 getMembers(Fact));
    } else if constexpr (Sequence<T>) {
      number(Fact.size());
      for (auto &Row : Fact)
        write(Row);
    } else if constexpr (std::is_same_v<T, std::string>) {
      number(Fact.size());
      Bytes += Fact;
    } else if constexpr (requires { Fact.Index; }) {
      number(uint32_t(Fact.Index + 1)); // None takes one byte.
    } else {
      number(static_cast<uint64_t>(Fact));
    }
  }

private:
  void number(uint64_t N) {
    uint8_t Buffer[10];
    Bytes.append(reinterpret_cast<char *>(Buffer),
                 llvm::encodeULEB128(N, Buffer));
  }
};

class Reader {
public:
  explicit Reader(llvm::StringRef Bytes)
      : Next(Bytes.bytes_begin()), End(Bytes.bytes_end()) {}

  bool isComplete() const { return !Error && Next == End; }

  template <typename T> void read(T &Fact) {
    if constexpr (Composite<T>) {
      std::apply([&](auto &...Member) { (read(Member), ...); },
                 getMembers(Fact));
    } else if constexpr (Sequence<T>) {
      Fact.resize(length());
      for (auto Row = Fact.begin(); Row != Fact.end() && !Error; ++Row)
        read(*Row);
    } else if constexpr (std::is_same_v<T, std::string>) {
      size_t Length = length();
      Fact.assign(reinterpret_cast<const char *>(Next), Length);
      Next += Length;
    } else if constexpr (requires { Fact.Index; }) {
      Fact.Index = uint32_t(number()) - 1;
    } else {
      Fact = static_cast<T>(number());
    }
  }

private:
  uint64_t number() {
    if (Next != End && *Next < 0x80)
      return *Next++;
    unsigned Length = 0;
    // Padding beyond ten bytes would make the decoder shift too far.
    const uint8_t *Limit = Next + std::min<ptrdiff_t>(End - Next, 10);
    uint64_t N = llvm::decodeULEB128(Next, &Length, Limit, &Error);
    Next += Length;
    return N;
  }

  /// Every row takes a byte at least, which bounds what damage can allocate.
  size_t length() {
    uint64_t N = number();
    if (N > uint64_t(End - Next))
      Error = "bad length";
    return Error ? 0 : N;
  }

  const uint8_t *Next;
  const uint8_t *End;
  const char *Error = nullptr;
};

namespace wire {

template <typename... Ts> std::string encode(const Ts &...Values) {
  Writer Out;
  // One list of members serves reading and writing, so it is not const.
  (Out.write(const_cast<Ts &>(Values)), ...);
  return std::move(Out.Bytes);
}

/// False if \p Bytes are damaged.
template <typename T> bool decode(llvm::StringRef Bytes, T &Value) {
  Reader In(Bytes);
  In.read(Value);
  return In.isComplete();
}

} // namespace wire

} // namespace thimble

#endif // THIMBLE_IR_CODEC_H
