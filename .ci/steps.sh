#!/usr/bin/env bash
# Source this, under `set -e`, to run steps side by side and still print each one's log in one piece.

declare -A started_steps=()
step_logs=$(mktemp -d)

# step COMMAND...: runs it now.
step() {
  printf '\n== %s (%ds in)\n' "$*" "$SECONDS"
  "$@"
}

# start COMMAND...: runs it in the background, in a process group of its own, and holds back its output.
start() {
  set -m
  ("$@") </dev/null >"$(log_of "$@")" 2>&1 &
  set +m
  started_steps[$*]=$!
}

# finish COMMAND...: waits for what `start` began, prints its output, and fails if it did.
finish() {
  local command=$* status=0
  printf '\n== %s (in the background; waited for from %ds in)\n' "$command" "$SECONDS"
  wait "${started_steps[$command]}" || status=$?
  unset 'started_steps[$command]'
  cat "$(log_of "$@")"
  return "$status"
}

log_of() {
  local command=$*
  echo "$step_logs/${command//[^a-zA-Z0-9]/-}"
}

# A step that was started and never finished has not passed.
stop_started_steps() {
  local status=$? command
  for command in "${!started_steps[@]}"; do
    echo "Not finished: $command" >&2
    kill -- "-${started_steps[$command]}" 2>/dev/null || true
    status=1
  done
  rm -rf "$step_logs"
  exit "$status"
}
trap stop_started_steps EXIT
