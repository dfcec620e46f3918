# What the scripts in this folder share. They start at the root of the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export repo=$PWD

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# need PROGRAM[=PACKAGE]...: installs each that is missing, from Debian.
need() {
  local wanted sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  for wanted in "$@"; do
    command -v "${wanted%=*}" > /dev/null && continue
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${wanted#*=}"
  done
}

# from_conda_forge FOLDER ARG...: installs a program there, with micromamba.
from_conda_forge() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

# from_npm FOLDER ARG...: installs a package there.
from_npm() {
  npm install --silent --ignore-scripts --no-save --prefix "$@"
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

# plays COMMAND...: the command is a working parlor.
plays() {
  local teams=$repo/examples/five-a-side.csv
  prints 'A takes a turn.' "$@" circle <<< $'ADD A\nPLAY'
  prints 'wins after' "$@" jumanji --bots 2 --seed 11
  prints 'Final score' "$@" tournament --lineup "$teams"
  prints '95% interval' "$@" tournament simulate --lineup "$teams" --threads 2
  prints '95% interval' "$@" jumanji simulate --runs 3000 --threads 2
  prints 'id="app"' node "$repo/.ci/fetch-app.js" "$@"
}
