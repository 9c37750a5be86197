name: build
on: [push, pull_request]

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        # The first port of 2.4.1 also builds Box2D's testbed, and fails. #3 is its last revision.
        box2d: ['2.4.1#3', 3.1.1, newest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7

      - name: Install what SFML and the window tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libx11-dev libxi-dev libxrandr-dev libxcursor-dev libudev-dev \
            libgl1-mesa-dev libgl1-mesa-dri fonts-dejavu-core xvfb xauth xdotool

      - name: Ask vcpkg for the libraries
        env:
          BOX2D: ${{ matrix.box2d }}
        run: |
          git clone https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          override="{\"name\": \"box2d\", \"version\": \"$BOX2D\"}"
          [[ $BOX2D != newest ]] || override=
          cat >vcpkg.json <<END
          {
            "builtin-baseline": "$(git -C "$RUNNER_TEMP/vcpkg" rev-parse HEAD)",
            "dependencies": ["box2d", "catch2", "boost-program-options", "boost-property-tree",
              "nlohmann-json",
              {"name": "sfml", "default-features": false, "features": ["graphics"]}],
            "overrides": [$override]
          }
          END

      - run: cmake --preset default --toolchain "$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset default --parallel 4
      - run: ctest --preset default --parallel 4
