# The score of a candidate is the intercept of its check plus the terms of its
# features. A term grows linearly from 0 at the value 'from' (default 0) to
# 'weight' at the value 'to' (default 1). A check's terms replace the default
# terms of the same feature. Scores from 0 are medium, and from 1.75 high.
default:
  terms:
    - {feature: trace-length, weight: -2, from: 3, to: 11}
    - {feature: trace-conditions, weight: -3, from: 0, to: 6}
    - {feature: trace-ambiguity, weight: -4, from: 1, to: 9}
    - {feature: through-logging-call, weight: -5}
    - {feature: in-exception-handler, weight: -1}
    - {feature: first-call-only, weight: -3}
    - {feature: callee-releases-reference, weight: -2}
    - {feature: thrown-on-external-input, weight: 0.5}
    - {feature: thrown-on-internal-state, weight: -1.25}
    - {feature: thrown-on-constants, weight: -3}
    - {feature: thrown-after-check, weight: -3}
    - {feature: thrown-on-misuse, weight: -3}
    - {feature: thrown-on-exhaustion, weight: -3}
    - {feature: thrown-by-assertion, weight: -3}
    - {feature: validation-depth, weight: -3, from: 2, to: 6}
    - {feature: precondition-depth, weight: -0.5}
    - {feature: precondition-depth, weight: -3, from: 2, to: 4}
    - {feature: in-test-code, weight: -2}
    - {feature: same-event-loop, weight: -4}
    - {feature: other-event-loop, weight: -1.5}
    - {feature: second-instance, weight: -1.5}
    - {feature: may-not-block, weight: -5}
    - {feature: may-be-complete, weight: -5}
    - {feature: embedded-database, weight: -1}
    - {feature: callback-of-other-object, weight: -3}
    - {feature: lock-on-some-paths, weight: -2.5}
    - {feature: unreachable, weight: -1}
    - {feature: unused, weight: -3, from: 0.2, to: 0.8}
