// REQUIRES: log4cxx
// RUN: catalog-coverage log4cxx.yaml --source %s -- -w -std=c++17

#include <log4cxx/logger.h>
#include <log4cxx/mdc.h>
#include <log4cxx/ndc.h>
using namespace log4cxx;

void logs(LoggerPtr log, std::string s) {
  log->forcedLog(Level::getInfo(), s); log->log(Level::getInfo(), s);
  log->debug(s); log->info(s); log->warn(s); log->error(s); log->fatal(s);
}

void context(std::string s) {
  MDC mapped(s, s);
  MDC::put(s, s); MDC::get(s); MDC::remove(s); MDC::clear();
  NDC nested(s);
  NDC::push(s); NDC::inherit(NDC::cloneStack()); NDC::get(s); NDC::peek(); NDC::pop(); NDC::clear(); NDC::remove();
}
