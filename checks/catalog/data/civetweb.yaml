# CivetWeb.
# Read for names that start with: Civet mg_set_request_handler
version: 1
types:
  - {kind: service, names: [CivetHandler]}
functions:
  - {in: [CivetHandler], names: [handle*], does: [handles-request]}
  - {names: [mg_set_request_handler], does: [handles-request], callable: 3}
