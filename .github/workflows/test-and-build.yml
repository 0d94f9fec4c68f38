name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"]  # The oldest, and the newest.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: python packaging/launch.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where the C library is as new as its builder's.
          - os: ubuntu-24.04
            built: jokers-in
            program: jokers-in/jokers-in
            format: gztar
          - os: windows-latest
            built: jokers-in
            program: jokers-in/jokers-in.exe
            format: zip
          - os: macos-15-intel
            built: Jokers In.app
            program: Jokers In.app/Contents/MacOS/jokers-in
            format: gztar
          - os: macos-15
            built: Jokers In.app
            program: Jokers In.app/Contents/MacOS/jokers-in
            format: gztar
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: python packaging/launch.py build
      - name: Play each game in the build, and draw its table and its recap
        working-directory: dist
        env:
          PROGRAM: ./${{ matrix.program }}
        run: |
          for game in fistful draw cards; do
            "$PROGRAM" simulate "$game" --actions 100 --seed 1 --save "$game.json"
            "$PROGRAM" check "$game.json"
            "$PROGRAM" export "$game.json" "$game.png"
            "$PROGRAM" export "$game.json" "$game.pdf"
          done
      # An upload of loose files would lose their links and permissions.
      - name: Pack it
        shell: python
        run: |
          import shutil
          shutil.make_archive("packed/jokers-in", "${{ matrix.format }}", "dist", "${{ matrix.built }}")
      - uses: actions/upload-artifact@v7
        with:
          name: jokers-in-${{ runner.os }}-${{ runner.arch }}
          path: packed/
