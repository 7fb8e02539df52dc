// REQUIRES: opentelemetry
// RUN: catalog-coverage opentelemetry.yaml --source %s -- -w -std=c++17

#include <opentelemetry/trace/tracer.h>
using namespace opentelemetry;
using context::RuntimeContext;

void calls(trace::Tracer &tracer) {
  auto token = RuntimeContext::Attach(RuntimeContext::GetCurrent());
  RuntimeContext::GetValue(""); RuntimeContext::Detach(*token);
  auto span = tracer.GetCurrentSpan();
  tracer.WithActiveSpan(span);
  trace::Scope scope(span);
}
