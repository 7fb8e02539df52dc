//===--- SymbolResolver.cpp - Binds references to definitions -------------===//

#include "link/SymbolResolver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSet.h"
#include <map>

using namespace llvm;

namespace thimble {

size_t getCommonDirectoryLength(StringRef A, StringRef B) {
  size_t Length =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin();
  return A.take_front(Length).rfind('/') + 1;
}

namespace {

class SymbolResolver {
public:
  SymbolResolver(MutableArrayRef<Unit> Units,
                 MutableArrayRef<Renumbering> Numbers, LinkedFacts &Linked)
      : Units(Units), Numbers(Numbers), Linked(Linked) {}

  std::vector<AmbiguousFunction> run();

private:
  void adoptSystemHeaderClasses();
  void detachWeakDefinitions();
  SmallVector<size_t, 2> findNearest(ArrayRef<Location> Definitions,
                                     const Unit &User) const;
  template <typename T>
  void numberRows(Table<T> Unit::*Rows, std::vector<Id<T>> Renumbering::*Ids);

  MutableArrayRef<Unit> Units;
  MutableArrayRef<Renumbering> Numbers;
  LinkedFacts &Linked;
  std::vector<AmbiguousFunction> Ambiguous;
};

} // namespace

/// A unit that includes a project header through -isystem takes its classes for
/// a library's. A method that another unit has as project code corrects that.
void SymbolResolver::adoptSystemHeaderClasses() {
  StringSet<> ProjectMethods;
  for (const Unit &U : Units)
    for (const Symbol &S : U.Symbols)
      if (S.Owner && !S.IsLibrary && !S.IsInternal &&
          !U.Types[S.Owner].IsLibrary)
        ProjectMethods.insert(S.Key);
  for (Unit &U : Units)
    for (Symbol &S : U.Symbols)
      if (S.Owner && S.IsLibrary && ProjectMethods.contains(S.Key))
        S.IsLibrary = U.Types[S.Owner].IsLibrary = false;
}

/// Where production code has a strong definition, each reference binds to it.
/// A weak definition is then analysed as a function that nothing calls.
void SymbolResolver::detachWeakDefinitions() {
  StringSet<> WeakKeys, OverriddenKeys;
  for (const Unit &U : Units)
    for (const Symbol &S : U.Symbols)
      if (S.IsWeak && S.Defined)
        WeakKeys.insert(S.Key);
  if (WeakKeys.empty())
    return;
  for (auto [U, Own] : zip(Units, Numbers))
    for (const Symbol &S : U.Symbols)
      if (!S.IsWeak && !S.IsInternal && S.Defined && WeakKeys.contains(S.Key) &&
          !Linked.IsTestFile[Own.Files[S.Defined.File.Index].Index])
        OverriddenKeys.insert(S.Key);
  for (Unit &U : Units)
    for (Function &F : U.Functions)
      if (Symbol &S = U.Symbols[F.Symbol];
          S.IsWeak && OverriddenKeys.contains(S.Key)) {
        Symbol Detached = S;
        Detached.IsInternal = true;
        S.Defined = {};
        F.Symbol = U.Symbols.add(std::move(Detached));
      }
}

/// Returns the indices of the definitions that \p User most likely links to.
SmallVector<size_t, 2>
SymbolResolver::findNearest(ArrayRef<Location> Definitions,
                            const Unit &User) const {
  if (Definitions.size() == 1)
    return {0};
  SmallVector<size_t, 2> Nearest;
  std::tuple<bool, bool, size_t> BestRank;
  for (auto [Index, At] : enumerate(Definitions)) {
    const std::string &File = Linked.Files[At.File.Index];
    std::tuple Rank(is_contained(User.Files, File),
                    !Linked.IsTestFile[At.File.Index],
                    getCommonDirectoryLength(File, User.Files.front()));
    if (Rank > BestRank)
      Nearest.clear();
    if (Rank >= BestRank)
      Nearest.push_back(Index);
    BestRank = std::max(Rank, BestRank);
  }
  return Nearest;
}

template <typename T>
void SymbolResolver::numberRows(Table<T> Unit::*Rows,
                                std::vector<Id<T>> Renumbering::*Ids) {
  struct Entity {
    SmallVector<Location, 1> Definitions;
    SmallVector<Id<T>, 1> Defined;
    Id<T> Undefined;
  };
  StringMap<Entity> Entities;
  std::map<SmallVector<Id<T>, 2>, Id<T>> Ties;
  // The location, the key and the provisional number of each entity.
  std::vector<std::tuple<Location, StringRef, Id<T>>> Order;
  auto Add = [&](Location At, const T &Row) {
    return std::get<Id<T>>(Order.emplace_back(At, Row.Key, Order.size()));
  };
  for (auto [U, Own] : zip(Units, Numbers))
    for (const T &Row : U.*Rows) {
      Id<T> &Number = (Own.*Ids).emplace_back();
      Location At = Row.Defined;
      Own(At.File);
      if (Row.IsInternal) {
        Number = Add(At, Row);
      } else if (At) {
        Entity &Known = Entities[Row.Key];
        size_t Index = find(Known.Definitions, At) - Known.Definitions.begin();
        if (Index == Known.Definitions.size()) {
          Known.Definitions.push_back(At);
          Known.Defined.push_back(Add(At, Row));
        }
        Number = Known.Defined[Index];
      }
    }

  auto Resolve = [&](const T &Row, const Unit &User) {
    Entity &Known = Entities[Row.Key];
    // A library's class is not the project's of the same name.
    const auto Nearest = std::is_same_v<T, Type> && Row.IsLibrary
                             ? SmallVector<size_t, 2>()
                             : findNearest(Known.Definitions, User);
    if (Nearest.size() == 1)
      return Known.Defined[Nearest.front()];
    if constexpr (std::is_same_v<T, Symbol>) {
      if (!Nearest.empty() && !Row.IsVirtual &&
          !Linked.IsTestFile[Known.Definitions[Nearest.front()].File.Index]) {
        Id<T> &Tie = Ties[map_to_vector<2>(
            Nearest, [&](size_t Index) { return Known.Defined[Index]; })];
        if (!Tie)
          Tie = Add(Known.Definitions[Nearest.front()], Row);
        return Tie;
      }
    }
    if (!Nearest.empty() && all_equal(map_range(Nearest, [&](size_t Index) {
          return Known.Definitions[Index].File;
        })))
      return Known.Defined[Nearest.front()];
    if (!Known.Undefined)
      Known.Undefined = Add({}, Row);
    return Known.Undefined;
  };
  for (auto [U, Own] : zip(Units, Numbers))
    for (auto [Row, Number] : zip(U.*Rows, Own.*Ids))
      if (!Number)
        Number = Resolve(Row, U);

  llvm::sort(Order);
  std::vector<Id<T>> Ranks(Order.size());
  for (auto [Rank, Each] : enumerate(Order))
    Ranks[std::get<Id<T>>(Each).Index] = Id<T>(Rank);
  for (Renumbering &Own : Numbers)
    for (Id<T> &Number : Own.*Ids)
      Renumbering::map(Number, Ranks);
  (Linked.*Rows).resize(Order.size());
  if constexpr (std::is_same_v<T, Symbol>)
    for (const auto &[Definitions, Tie] : Ties)
      Ambiguous.push_back(
          {Ranks[Tie.Index], map_to_vector<2>(Definitions, [&](SymbolId Each) {
             return Ranks[Each.Index];
           })});
}

std::vector<AmbiguousFunction> SymbolResolver::run() {
  adoptSystemHeaderClasses();
  detachWeakDefinitions();
  numberRows(&Unit::Types, &Renumbering::Types);
  numberRows(&Unit::Variables, &Renumbering::Variables);
  numberRows(&Unit::Symbols, &Renumbering::Symbols);
  return std::move(Ambiguous);
}

std::vector<AmbiguousFunction>
resolveSymbols(MutableArrayRef<Unit> Units,
               MutableArrayRef<Renumbering> Numbers, LinkedFacts &Linked) {
  return SymbolResolver(Units, Numbers, Linked).run();
}

} // namespace thimble
