name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        part: [--all, --windows]
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests make network namespaces, and the sanitizers need fixed addresses.
      options: --privileged
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/openiw3
          key: test${{ matrix.part }}-${{ github.sha }}
          restore-keys: test${{ matrix.part }}-
      - run: ./test ${{ matrix.part }}
