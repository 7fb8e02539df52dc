- id: thimble
  name: thimble
  description: Finds concurrency bugs in the staged C and C++ changes
  entry: tools/hook/pre-commit.sh
  language: script
  files: (?i)\.(c|cc|cp|cpp|cxx|c\+\+|cppm|ccm|cxxm|ixx|h|hh|hpp|hxx|h\+\+|inl|ipp|tpp|tcc|inc|def)$
  require_serial: true
