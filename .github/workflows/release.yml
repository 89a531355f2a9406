name: Release

# A tag such as v1.0.0 makes a draft release. Run by hand, it only builds and tries the downloads.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: packaging/environment.yml
          environment-name: fifteen
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb libxft2 fonts-dejavu-core
      - run: python packaging/build.py

      - name: Unpack the archive, and use the app
        if: runner.os == 'Linux'
        run: |
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run -s "-screen 0 1366x768x24" python packaging/smoke_test.py "$RUNNER_TEMP/Fifteen"
      - name: Unpack the archive, and use the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k dist/*.zip "$RUNNER_TEMP"
          python packaging/smoke_test.py "$RUNNER_TEMP/Fifteen.app"
      - name: Make the installer, install, use the app, and uninstall
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          python packaging/installer.py
          python packaging/smoke_test.py dist/*-setup.exe

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/Fifteen-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the downloads of this tag's version
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag "Fifteen-${GITHUB_REF_NAME#v}"-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
