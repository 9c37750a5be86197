name: build
on: [push, pull_request]

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        box2d: [2.4.1, 3.1.1]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Install what SFML and the window tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libx11-dev libxi-dev libxrandr-dev libxcursor-dev libudev-dev \
            libgl1-mesa-dev libgl1-mesa-dri fonts-dejavu-core xvfb xauth xdotool

      - name: Ask vcpkg for the libraries
        run: |
          git clone https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          cat >vcpkg.json <<END
          {
            "builtin-baseline": "$(git -C "$RUNNER_TEMP/vcpkg" rev-parse HEAD)",
            "dependencies": ["box2d", "sfml", "catch2", "boost-program-options", "boost-property-tree"],
            "overrides": [{"name": "box2d", "version": "${{ matrix.box2d }}"}]
          }
          END

      - run: cmake --preset default --toolchain "$RUNNER_TEMP/vcpkg/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset default --parallel 4
      - run: ctest --preset default --parallel 4
