//===--- Function.h - A function as a graph of instructions -----------*- C++
//-*-===//

#ifndef THIMBLE_IR_FUNCTION_H
#define THIMBLE_IR_FUNCTION_H

#include "ir/Declarations.h"
#include "llvm/ADT/SmallVector.h"

namespace thimble {

struct Block;
struct Instruction;
struct Local;
struct Region;
struct Text;
struct Value;
using BlockId = Id<Block>;
using InstructionId = Id<Instruction>;
using LocalId = Id<Local>;
using RegionId = Id<Region>;
using TextId = Id<Text>;
using ValueId = Id<Value>;

enum class LocalKind : uint8_t { Parameter, Variable, Capture };

/// Local 0 is '*this', whether or not the function has one, and parameter N is
/// local N: so a call's operands line up with the callee's locals.
struct Local {
  TextId Name;
  TypeId Type;
  Location Declared;
  LocalKind Kind = LocalKind::Variable;
  /// The one value that it is ever given, null aside.
  ValueId Definition;
  /// For a capture, its operand in the instruction that makes the closure.
  uint32_t Capture = 0;
  bool IsReference = false;
  bool IsUsed = false;
  bool IsReassigned = false;
};

enum class ValueKind : uint8_t {
  Unknown,
  Local,
  Global,
  Field,    ///< \c Variable of \c Base.
  Element,  ///< Of the array \c Base, at index \c Other.
  Pointee,  ///< What the pointer stored in \c Base points to.
  Result,   ///< Of \c Instruction.
  Constant, ///< \c Number, with the enumerator's or macro's name in \c Text.
  String,
  Function,
  Operator, ///< \c Op on \c Base and \c Other.
};

enum class Operator : uint8_t {
  Arithmetic,
  Not,
  Equal,
  Unequal,
  Less, ///< 'a > b' is stored as 'b < a'.
  LessOrEqual,
  And,
  Or,
  Either, ///< One of the two, as in '?:'.
};

/// An expression. A pointer and the object that it points to are one value:
/// '&' and '*' leave no trace, and reading a stored pointer gives a Pointee.
/// Operands come before their users in the function's table.
struct Value {
  ValueKind Kind = ValueKind::Unknown;
  Operator Op = Operator::Arithmetic;
  TypeId Type;
  ValueId Base;
  ValueId Other;
  LocalId Local;
  VariableId Variable;
  SymbolId Symbol;
  InstructionId Instruction;
  TextId Text;
  int64_t Number = 0;
};

enum class InstructionKind : uint8_t {
  /// Operand 0 is the object, if any, and the arguments follow. With no callee,
  /// operand 0 is the function pointer that is called.
  Call,
  Read,       ///< Of operand 0.
  Initialize, ///< Operand 0 with operand 1.
  Assign,     ///< Operand 1 to operand 0.
  Increment,  ///< '++' or '+=' on operand 0.
  Update,     ///< Any other compound assignment.
  Compose,    ///< Makes a closure, an aggregate or a list of the operands.
  Destroy,    ///< Runs the destructor of operand 0.
  Return,
  Throw, ///< With no operand, a rethrow.
  Suspend,
};

struct Instruction {
  InstructionKind Kind = InstructionKind::Call;
  Location At;
  BlockId Block;
  RegionId Region;
  SymbolId Callee;
  ValueId Result;
  llvm::SmallVector<ValueId, 3> Operands;
  /// Bit N: operand N is passed by reference or pointer to non-const.
  uint32_t MutableOperands = 0;
  /// Bit N: operand N is moved from.
  uint32_t MovedOperands = 0;
  bool IsVirtual = false;
  bool IsCopy = false;      ///< A copy or move construction.
  bool IsDiscarded = false; ///< Nothing uses the result.
  bool IsSilenced = false;  ///< The result is cast to void.
};

/// Instructions [First, End). With a condition, successor 0 is taken when it is
/// true and successor 1 when it is false. No edge stands for an exception.
struct Block {
  uint32_t First = 0;
  uint32_t End = 0;
  ValueId Condition;
  llvm::SmallVector<BlockId, 2> Successors;
};

enum class RegionKind : uint8_t {
  Try,
  Handler,
  Loop,
  CountedLoop, ///< Over a range, or with a counter that is stepped to a limit.
  Once,        ///< The initialiser of a static local.
};

/// A lexical part of a function. A parent comes before its children.
struct Region {
  RegionKind Kind = RegionKind::Try;
  RegionId Parent;
  Location At;
  // The rest describe a handler.
  RegionId Try;
  TypeId Caught; ///< None for 'catch (...)'.
  BlockId Entry;
  bool IsEmpty = false; ///< It does nothing, 'continue' and 'return' aside.
};

struct Function {
  SymbolId Symbol;
  TypeId ResultType;
  uint32_t LastLine = 0;
  uint32_t Parameters = 0;
  /// For a coroutine, its promise's unhandled_exception, if the project has it.
  SymbolId OnException;
  bool IsCoroutine = false;
  Table<Local> Locals;
  Table<Value> Values;
  Table<Instruction> Instructions;
  /// Block 0 is the entry. Loops aside, a block comes before its successors.
  Table<Block> Blocks;
  BlockId Exit; ///< None if the function never returns.
  Table<Region> Regions;
};

} // namespace thimble

#endif // THIMBLE_IR_FUNCTION_H
