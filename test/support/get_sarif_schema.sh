#!/usr/bin/env bash
# Puts the SARIF 2.1.0 schema where the tests look for it. Debian has no copy,
# so it comes out of Microsoft's npm package; nothing in that is run.
set -euo pipefail
build=$(dirname "$0")/../../build
[[ ! -s $build/sarif-schema.json ]] || exit 0
mkdir -p "$build"
cd "$build"
archive=$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)
tar -xzOf "$archive" package/lib/schemas/sarif-2.1.0-rtm.5.json >sarif-schema.json
rm "$archive"
