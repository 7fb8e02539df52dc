// REQUIRES: glog
// RUN: catalog-coverage glog.yaml --source %s -- -w

#include <glog/logging.h>

void calls() { LOG(INFO) << 1; }
