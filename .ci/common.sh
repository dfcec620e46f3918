# What the scripts in this folder share. They start at the root of the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export repo=$PWD

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# need PROGRAM...: installs each that is missing, from the Debian package of the same name.
need() {
  local program sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  for program in "$@"; do
    command -v "$program" > /dev/null && continue
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$program"
  done
}

# prints TEXT COMMAND...: the command must succeed, with the text in its output.
prints() {
  local text=$1 output
  shift
  output=$("$@")
  [[ $output == *"$text"* ]] && return
  printf '%s\nError: "%s" did not print "%s".\n' "$output" "$*" "$text" >&2
  return 1
}
