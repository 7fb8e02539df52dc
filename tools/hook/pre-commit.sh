#!/usr/bin/env bash
# The hook for pre-commit. Its arguments go to `thimble check`.
set -euo pipefail

if ! command -v thimble >/dev/null; then
  printf '%s\n' >&2 \
    "thimble: there is no 'thimble' on PATH. Install its package, or run this in" \
    "a clone of the repository that .pre-commit-config.yaml names:" \
    "  tools/run.sh && sudo cmake --install build"
  exit 2
fi

# pre-commit appends the selected files to the user's arguments. It does not say
# whether --all-files is given, so a selected file that is not staged implies it.
arguments=("$@")
mapfile -d '' staged_files < <(git diff --cached --name-only -z)
declare -A is_staged
for file in "${staged_files[@]}"; do is_staged[$file]=1; done
has_unstaged_file=$((${#staged_files[@]} == 0))
while ((${#arguments[@]})) && [[ -f ${arguments[-1]} ]]; do
  ((${#arguments[@]} < 2)) || [[ ! ${arguments[-2]} =~ ^--?(p|o|baseline|write-baseline)$ ]] || break
  [[ ${is_staged[${arguments[-1]}]:-} ]] || has_unstaged_file=1
  unset 'arguments[-1]'
done

if [[ ${PRE_COMMIT_FROM_REF:-} ]]; then # A push, or --from-ref.
  arguments+=("--diff=$PRE_COMMIT_FROM_REF...${PRE_COMMIT_TO_REF:-HEAD}")
elif [[ ${GIT_INDEX_FILE:-} ]] || ((!has_unstaged_file)); then # git sets the variable in a commit.
  arguments+=(--staged)
fi
[[ ! ${THIMBLE_BUILD_DIR:-} ]] || arguments+=(-p "$THIMBLE_BUILD_DIR")

status=0
thimble check "${arguments[@]}" || status=$?
if ((status == 2)); then
  printf '%s\n' >&2 \
    "thimble: the check is incomplete. In a fresh clone, or after files were added or" \
    "renamed, configure the build again. THIMBLE_BUILD_DIR names the build directory." \
    "To commit without the check: SKIP=thimble git commit"
fi
exit "$status"
