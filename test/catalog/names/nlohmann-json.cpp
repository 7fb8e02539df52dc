// REQUIRES: nlohmann-json
// RUN: catalog-coverage nlohmann-json.yaml --source %s -- -w

#include <nlohmann/json.hpp>
using nlohmann::json;

void calls(const char *text, json::exception &, json::parse_error &, json::out_of_range &) {
  json value = json::parse(text);
  value.at(text); value[text]; value.push_back(value); value.emplace_back(); value.update(value);
  value.erase(0); value.clear();
}

void parse_range(const char *p) { nlohmann::json::parse(p, p, nullptr, false); }
