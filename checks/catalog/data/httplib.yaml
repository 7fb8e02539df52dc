# cpp-httplib.
# Read for names that start with: httplib
version: 1
namespaces: [httplib]
types:
  - {kind: pool, names: [httplib::ThreadPool]}
  - {kind: synchronized, names: [httplib::Client, httplib::ClientImpl]}
functions:
  - {in: [httplib::Client, httplib::ClientImpl], names: [Get, Head, Post, Put, Patch, Delete, Options, send], does: [invokes], blocks: http}
  - {in: [httplib::Server], names: [Get, Post, Put, Patch, Delete, Options], does: [handles-request], callable: 2}
  - {in: [httplib::Server], names: [listen, listen_after_bind], blocks: network}
  # Later releases take a limit in the constructor, so the queue is not known to lack one.
  - {names: [httplib::ThreadPool::enqueue], does: [submits], errors: terminate}
