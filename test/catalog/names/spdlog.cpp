// REQUIRES: spdlog
// RUN: catalog-coverage spdlog.yaml --source %s \
// RUN:   --absent 'spdlog::mdc::get,spdlog::mdc::put,spdlog::mdc::remove,spdlog::mdc::clear' -- -w \
// RUN:   -DSPDLOG_COMPILED_LIB

#include <spdlog/spdlog.h>

void calls(spdlog::logger &log) {
  spdlog::info("");
  log.log(spdlog::level::info, ""); log.trace(""); log.debug(""); log.warn(""); log.error(""); log.critical("");
}

#if __has_include(<spdlog/mdc.h>)
#include <spdlog/mdc.h>
void context() { spdlog::mdc::put("a", "b"); spdlog::mdc::get("a"); spdlog::mdc::remove("a"); spdlog::mdc::clear(); }
#endif
