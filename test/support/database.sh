#!/usr/bin/env bash
# database.sh [FILE COMMAND]...: writes build/compile_commands.json. Each FILE is
# relative to the build folder, and each COMMAND is the text of a JSON string.
mkdir -p build
separator='['
while (($#)); do
  printf '%s{"directory": "%s", "file": "%s", "command": "%s"}\n' \
    "$separator" "$PWD/build" "$1" "$2"
  separator=,
  shift 2
done >build/compile_commands.json
echo ']' >>build/compile_commands.json
