# Sourced by the stages that need a newer clang than Debian's. It comes from conda-forge.

source cmake/packages.sh

clang_prefix=${FIXSTEP_CLANG_PREFIX:-$PWD/build/conda-clang}
[[ -d $clang_prefix ]] ||
  micromamba create -q -y -p "$clang_prefix" -c conda-forge 'clang-tools=22' 'clang=22'

tidy_flags=(--sysroot=/ --gcc-toolchain=/usr --target="$(gcc -dumpmachine)" -std=c++17
  -Iplugin/include -Iplugin -Itests -Isample -DFIXSTEP_CATCH_VERSION=2 -DCATCH_CONFIG_FAST_COMPILE
  '-DFIXSTEP_SOURCE_DIR="."' '-DFIXSTEP_VERSION="0"' '-DSPIKES_PATH="spikes"')
if [[ -n ${FIXSTEP_BOX2D3_PREFIX:-} ]]; then
  tidy_flags+=(-isystem "$FIXSTEP_BOX2D3_PREFIX/include")
  other_box2d='box2d2/|fixstep/box2d/(checksum|pose_of)|tests/(box2d|examples)/|_2[.]hpp|(starter|consumer)/[a-z_]*[.]cpp$'
else
  other_box2d='box2d3/|3[.][ch]pp$'
fi

# The files in these folders, without those for the other Box2D. The two source files for games
# only include other files.
checked_files() {
  git ls-files --cached --others --exclude-standard -- "${@:-.}" |
    grep -vE "$other_box2d|^plugin/fixstep(_core)?[.]cpp"
}
