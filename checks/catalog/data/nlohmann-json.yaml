# nlohmann::json.
# Read for names that start with: nlohmann
version: 1
namespaces: [nlohmann]
types:
  - {kind: data, names: [nlohmann::basic_json]}
  - {base: std::exception, names: [nlohmann::detail::exception]}
  - {base: nlohmann::detail::exception, names: [nlohmann::detail::parse_error, nlohmann::detail::out_of_range]}
functions:
  # 'allow_exceptions' is argument 4 after two iterators, and otherwise 3.
  - {names: [nlohmann::basic_json::parse], when: [{argument: 3, callable: true}, {argument: 4, zero: true}]}
  - {names: [nlohmann::basic_json::parse], unless: [{argument: 3, zero: true}], throws: nlohmann::detail::parse_error}
  - {names: [nlohmann::basic_json::at], does: [returns-element], throws: nlohmann::detail::out_of_range}
  - {names: ['nlohmann::basic_json::operator[]'], does: [returns-element]}
  - {in: [nlohmann::basic_json], names: [push_back, emplace*, update], does: [inserts]}
  - {in: [nlohmann::basic_json], names: [erase, clear], does: [removes]}
