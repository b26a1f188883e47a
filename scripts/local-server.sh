# shellcheck shell=bash
# A server on loopback that ends with the script that started it. Sourced by scripts/demo, play and site.

# The processes to end. A script adds its own.
started=()
stop() {
  ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
  wait
}
trap stop EXIT

# start_server PROGRAMS FOLDER [OPTION...]: sets $url, and $server to its process.
start_server() {
  local announcements
  mkdir -p "$2"
  exec {announcements}< <(exec "$1/cuelock-server" --data "$2/server" --listen 127.0.0.1:0 "${@:3}" 2>"$2/server.log")
  server=$!
  started+=("$server")
  # shellcheck disable=SC2034 # It is read by those scripts.
  if ! read -r _ _ url <&"$announcements"; then
    cat "$2/server.log" >&2
    exit 1
  fi
}
