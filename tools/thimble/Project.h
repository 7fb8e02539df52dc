//===--- Project.h - The program that a command is about --------*- C++ -*-===//

#ifndef THIMBLE_PROJECT_H
#define THIMBLE_PROJECT_H

#include "command/Source.h"
#include "load/Bundle.h"

namespace thimble {

class IndexWriter;
struct ChangedFiles;
struct Operands;

/// The compile database that -p names, or that a search finds.
llvm::Expected<std::string> locateDatabase();

/// Whether -v is given.
bool isVerbose();

/// The sources of a program: those of a compile database, or files with their
/// flags. Or else its facts, which other jobs have put in bundles.
class Project {
public:
  static llvm::Expected<Project> open(const Operands &Given);

  /// The files and directories among the operands.
  const std::vector<std::string> &getNamedPaths() const { return Named; }
  /// Absolute.
  std::vector<std::string> getMainFiles() const;
  /// Empty without a compile database.
  const std::string &getBuildDirectory() const { return BuildDirectory; }

  /// Drops the sources of the other shards, and completes \p Part.
  void keepShard(Shard &Part);

  /// The facts of all sources, and of the named or changed files that none of
  /// them includes. \p Changes may be null. Call it once.
  llvm::Expected<Bundle> load(const ChangedFiles *Changes = nullptr);

  /// Adds the result of \c load to \p Index, with all that it depends on.
  void addToIndex(const Bundle &Facts, IndexWriter &Index) const;

private:
  llvm::Error findSources(const Operands &Given);

  std::vector<std::string> Named;
  std::string BuildDirectory;
  std::vector<Source> Sources;
  /// The files that the compile commands were read from.
  std::vector<Input> DatabaseInputs;
  std::optional<Bundle> Joined;
};

} // namespace thimble

#endif // THIMBLE_PROJECT_H
