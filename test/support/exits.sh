#!/usr/bin/env bash
# exits.sh STATUS COMMAND...: succeeds if the command ends with exactly STATUS.
"${@:2}"
status=$?
((status == $1)) || ! echo "exit status $status, not $1: ${*:2}" >&2
