name: Thimble
description: Finds concurrency bugs in C and C++
inputs:
  build-dir:
    description: The directory that contains compile_commands.json
    default: build
  diff:
    description: Report only findings on lines changed since this revision
    default: ""
  baseline:
    description: A file of accepted findings, from `thimble check --write-baseline`
    default: ""
  sarif-file:
    description: Where to write a SARIF log, besides the annotations
    default: ""
  args:
    description: More arguments for `thimble check`, one on each line
    default: ""
runs:
  using: composite
  steps:
    # Inputs travel in the environment, so that no shell ever interprets them.
    - name: Run Thimble
      shell: bash
      run: '"$GITHUB_ACTION_PATH/run.sh"'
      env:
        INPUT_BUILD_DIR: ${{ inputs.build-dir }}
        INPUT_DIFF: ${{ inputs.diff }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGS: ${{ inputs.args }}
