//===--- Usage.cpp - The help command and the man page --------------------===//

#include "Commands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;

namespace thimble {

static cl::opt<bool> Man("man", cl::cat(getOptionCategory()),
                         cl::sub(getHelpCommand()),
                         cl::desc("Print the man page, in roff"));

static std::map<StringRef, cl::SubCommand *> getCommands() {
  std::map<StringRef, cl::SubCommand *> Commands;
  for (cl::SubCommand *Command : cl::getRegisteredSubcommands())
    if (!Command->getName().empty())
      Commands[Command->getName()] = Command;
  return Commands;
}

static std::string escapeRoff(StringRef Text) {
  std::string Escaped = "\\&";
  for (const char Byte : Text) {
    if (Byte == '-' || Byte == '\\')
      Escaped += '\\';
    Escaped += Byte;
  }
  return Escaped;
}

static void writeManOptions(cl::SubCommand &Command, raw_ostream &OS) {
  std::map<StringRef, const cl::Option *> Options;
  for (const auto &Entry : cl::getRegisteredOptions(Command))
    if (is_contained(Entry.second->Categories, &getOptionCategory()))
      Options[Entry.second->ArgStr] = Entry.second;
  for (const auto &[Name, Option] : Options) {
    OS << ".TP\n\\fB" << escapeRoff((Name.size() > 1 ? "--" : "-") + Name.str())
       << "\\fR";
    if (!Option->ValueStr.empty())
      OS << " \\fI" << escapeRoff(Option->ValueStr) << "\\fR";
    OS << '\n' << escapeRoff(Option->HelpStr) << ".\n";
  }
}

static void writeManPage(raw_ostream &OS) {
  OS << ".TH THIMBLE 1 \"\" \"Thimble " THIMBLE_VERSION "\"\n"
     << R"(.SH NAME
thimble \- find concurrency bugs in C and C++
.SH SYNOPSIS
.B thimble
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.RB [ \-\-
.IR FLAG ...]
.SH DESCRIPTION
Thimble analyses all the sources in a compile database as one program, and
reports data races, deadlocks, blocking calls under locks and related hazards.
Each FILE limits the report to that file or directory.
With \-\-, the files are the whole program, and each FLAG is a compiler flag.
.SH COMMANDS
)";
  for (const auto &[Name, Command] : getCommands()) {
    OS << ".SS thimble " << Name << '\n'
       << escapeRoff(Command->getDescription()) << ".\n";
    writeManOptions(*Command, OS);
  }
  OS << R"(.SH EXIT STATUS
0 if there is no finding, 1 if there is one, and 2 if something could not be
analysed or written.
.SH FILES
.TP
.I .clang\-tidy
The checks, their options and the baseline.
.TP
.I compile_commands.json
The sources and their flags.
.SH SEE ALSO
.BR clang\-tidy (1).
The manual is installed in share/doc/thimble.
)";
}

Expected<ExitStatus> runHelp(const Operands &Given) {
  if (Man) {
    writeManPage(outs());
    return ExitStatus::Clean;
  }
  std::vector<const char *> Arguments = {"thimble"};
  if (!Given.Paths.empty()) {
    const std::string &Name = Given.Paths.front();
    const auto Commands = getCommands();
    if (!Commands.contains(Name))
      return createStringError("'" + Name +
                               "' is not a command; the commands are " +
                               join(make_first_range(Commands), ", "));
    Arguments.push_back(Name.c_str());
  }
  Arguments.push_back("--help");
  cl::ParseCommandLineOptions(static_cast<int>(Arguments.size()),
                              Arguments.data());
  return ExitStatus::Clean;
}

} // namespace thimble
