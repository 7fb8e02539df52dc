version: 1
types:
  - {kind: mutex, names: [ours::Latch]}
  - {kind: guard, names: [ours::Hold]}
functions:
  - {names: [ours::fetch], blocks: rpc}
  # An entry with no effects overrules a built-in entry, or a body.
  - {names: [usleep, ours::pace]}
