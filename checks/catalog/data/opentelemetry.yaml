# OpenTelemetry.
# Read for names that start with: opentelemetry
version: 1
namespaces: [opentelemetry]
types:
  - {kind: shared-pointer, names: [opentelemetry::nostd::shared_ptr]}
  - {kind: unique-pointer, names: [opentelemetry::nostd::unique_ptr]}
  - {kind: synchronized, names: [opentelemetry::trace::Tracer, opentelemetry::trace::Span]}
functions:
  # 'SetValue' returns a new context and installs nothing.
  - names: [opentelemetry::context::RuntimeContext::GetCurrent, opentelemetry::context::RuntimeContext::GetValue,
            opentelemetry::trace::Tracer::GetCurrentSpan]
    does: [gets-context]
    context: RuntimeContext
  - names: [opentelemetry::context::RuntimeContext::Attach, opentelemetry::trace::Tracer::WithActiveSpan, opentelemetry::trace::Scope::<constructor>]
    does: [sets-context]
    context: RuntimeContext
  - {names: [opentelemetry::context::RuntimeContext::Detach], does: [clears-context], context: RuntimeContext}
