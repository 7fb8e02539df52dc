// REQUIRES: opentelemetry
// RUN: %check_thimble %s %t %core_checks

#include <opentelemetry/trace/tracer.h>
#include <thread>
using opentelemetry::context::RuntimeContext;
using opentelemetry::trace::Tracer;

void lost(Tracer &tracer) {
  auto span = tracer.StartSpan("request");
  auto scope = tracer.WithActiveSpan(span);
  std::thread([] { Tracer::GetCurrentSpan(); }).join(); // warning: 'RuntimeContext'
}
void transferred(Tracer &tracer) {
  auto span = tracer.StartSpan("request");
  auto scope = tracer.WithActiveSpan(span);
  std::thread([context = RuntimeContext::GetCurrent()] {
    auto token = RuntimeContext::Attach(context);
    Tracer::GetCurrentSpan();
  }).join();
}
