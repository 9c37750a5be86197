# Sourced by the scripts that build games. It moves to a new folder, which goes when they end.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "$1"
  exit 1
}

quietly() {
  "$@" >log 2>&1 || { cat log; echo "Failed: $*"; exit 1; }
}
