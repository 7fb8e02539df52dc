// REQUIRES: civetweb
// RUN: catalog-coverage civetweb.yaml --source %s -- -w

#include <CivetServer.h>

void calls(CivetHandler &handler, mg_context *context, mg_request_handler callback) {
  handler.handleGet({}, {}); mg_set_request_handler(context, "", callback, {});
}
