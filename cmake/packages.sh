# Sourced by sample/run, tests/run and .ci/run, to install what they need.
# All that it prints goes to standard error, which leaves standard output to the program.

build_packages=(cmake make g++ libbox2d-dev libsfml-dev libboost-program-options-dev)
sample_packages=(nlohmann-json3-dev fonts-dejavu-core libgl1-mesa-dri)
test_packages=(libx11-dev catch2 git xvfb xauth xdotool)

# Takes Debian's package names.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This isn't Debian or Ubuntu, so nothing is installed. If the build fails," \
      "install your system's versions of: $*" >&2
    return
  fi

  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$package" 2>/dev/null) != *'<installed>'* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update >&2 || true  # one broken source needn't stop the install
  if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2; then
    echo "Couldn't install them. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
}

core_count() {
  getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# The address that this machine gets Debian's packages from.
debian_mirror() {
  local list=(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Created-By: Packages')
  "${list[@]}" | grep -E '/debian/?$' | sed -n 1p
}

# Takes a folder, a line for apt's sources, and a command of apt-get's that downloads. It runs that
# in the folder, with lists of its own, so the system's stay as they are.
private_apt() {
  mkdir -p "$1"/{lists/partial,cache,none}
  echo "$2" >"$1/sources.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts="$1/none"
    -o Dir::State::Lists="$1/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$1/cache"
    -o APT::Sandbox::User=root -o Acquire::Check-Valid-Until=false)
  "${apt[@]}" update
  (cd "$1" && "${apt[@]}" "${@:3}" >/dev/null)
}
