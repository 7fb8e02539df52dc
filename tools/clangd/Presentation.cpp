//===--- Presentation.cpp - Adjusts the diagnostics that clangd sends -----===//
//
// clangd gives every clang-tidy warning the same severity, and a link to
// LLVM's manual. The linker sends its serialization of a "publishDiagnostics"
// notification here: see --wrap in CMakeLists.txt.
//
//===----------------------------------------------------------------------===//

#include "diagnostics/Display.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <utility>

using namespace llvm;
using namespace thimble;

namespace {
/// DiagnosticSeverity of the Language Server Protocol.
enum class Severity { Error = 1, Warning, Information, Hint };
} // namespace

static void setSeverity(json::Object &Diagnostic) {
  // WarningsAsErrors takes precedence.
  if (Diagnostic.getInteger("severity") !=
      std::to_underlying(Severity::Warning))
    return;
  const StringRef Message = Diagnostic.getString("message").value_or("");
  if (Message.contains(getConfidenceSuffix(Confidence::Medium)))
    Diagnostic["severity"] = std::to_underlying(Severity::Information);
  else if (Message.contains(getConfidenceSuffix(Confidence::Low)))
    Diagnostic["severity"] = std::to_underlying(Severity::Hint);
}

/// Links to the check's page in the installed manual.
static void setDocumentationLink(json::Object &Diagnostic) {
  static const std::string Directory = resolvePath(joinPath(
      sys::path::parent_path(sys::fs::getMainExecutable(nullptr, nullptr)),
      "../share/doc/thimble/docs/checks"));
  const StringRef Name =
      Diagnostic.getString("code").value_or("").split('-').second;
  const std::string Page = joinPath(Directory, (Name + ".md").str());
  Diagnostic["codeDescription"] =
      json::Object{{"href", "file://" + encodeUriPath(Page)}};
}

json::Value serializeStockDiagnostics(const void *Params) asm(
    "__real_" DIAGNOSTICS_TO_JSON);
json::Value
serializeDiagnostics(const void *Params) asm("__wrap_" DIAGNOSTICS_TO_JSON);
json::Value serializeDiagnostics(const void *Params) {
  json::Value Notification = serializeStockDiagnostics(Params);
  for (json::Value &Each :
       *Notification.getAsObject()->getArray("diagnostics")) {
    json::Object &Diagnostic = *Each.getAsObject();
    if (Diagnostic.getString("code").value_or("").starts_with("thimble-")) {
      setSeverity(Diagnostic);
      setDocumentationLink(Diagnostic);
    }
  }
  return Notification;
}
