# Copy this to .github/workflows/, with Thimble as a submodule at ./thimble, or
# with OWNER/REPOSITORY/tools/action@TAG in place of the local path.
name: Thimble
on:
  pull_request:
  # The run on the default branch is the base for code scanning, and saves the
  # only cache that every pull request can read.
  push:
    branches: [main]
permissions:
  actions: read
  contents: read
  security-events: write
jobs:
  thimble:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          submodules: true
      - uses: actions/cache/restore@v5
        with:
          path: ~/.cache/thimble
          key: thimble-${{ github.sha }}
          restore-keys: thimble-
      - run: cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      - uses: ./thimble/tools/action
        # Existing findings do not fail the default branch.
        continue-on-error: ${{ github.event_name == 'push' }}
        with:
          diff: ${{ github.event.pull_request.base.sha }}
          sarif-file: thimble.sarif
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: ~/.cache/thimble
          key: thimble-${{ github.sha }}
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('thimble.sarif') != '' }}
        with:
          sarif_file: thimble.sarif
