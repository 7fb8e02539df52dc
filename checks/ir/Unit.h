//===--- Unit.h - Plain data about one translation unit ---------*- C++ -*-===//

#ifndef THIMBLE_IR_UNIT_H
#define THIMBLE_IR_UNIT_H

#include "ir/Function.h"

namespace thimble {

/// Source that the extractor could not use, such as an unknown annotation.
struct ExtractionWarning {
  std::string Message;
  Location At;
};

/// A line of a macro's definition or use that a NOLINT comment may cover. The
/// locations with \c Key are expanded through it.
struct MacroLine {
  uint32_t Key = 0;
  Location At;
};

/// The relative path by which the preprocessor found a file.
struct FileSpelling {
  FileId File;
  std::string Path;
};

struct Unit {
  /// Real, absolute paths of the main file (first) and of every other file
  /// that a fact points into. Nothing else in a unit holds an absolute path.
  std::vector<std::string> Files;
  Table<std::string, Text> Texts;
  Table<Type> Types;
  Table<Variable> Variables;
  Table<Symbol> Symbols;
  std::vector<Function> Functions;
  std::vector<ExtractionWarning> Warnings;
  std::vector<MacroLine> MacroLines;
  std::vector<FileSpelling> Spellings;
  /// The \c computeSignature its parse, where the driver made it.
  uint64_t Signature = 0;
};

} // namespace thimble

#endif // THIMBLE_IR_UNIT_H
