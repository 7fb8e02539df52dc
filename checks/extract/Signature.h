//===--- Signature.h - A digest of what a parse was given -------*- C++ -*-===//

#ifndef THIMBLE_EXTRACT_SIGNATURE_H
#define THIMBLE_EXTRACT_SIGNATURE_H

#include <cstdint>

namespace clang {
class Preprocessor;
} // namespace clang

namespace thimble {

/// Covers the text of the project's files that \p PP has read, the macros of
/// the command line, the language and the target. It is the same in the driver
/// and in clang-tidy, and far cheaper than facts. It leaves out the standard,
/// whose default the driver takes from the project's compiler.
uint64_t computeSignature(const clang::Preprocessor &PP);

} // namespace thimble

#endif // THIMBLE_EXTRACT_SIGNATURE_H
