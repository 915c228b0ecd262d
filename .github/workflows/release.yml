# docs/packages.md lists the variables and the secret that this needs.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

env:
  PUBLIC_KEY: ${{ vars.OPENIW3_PUBLIC_KEY }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests and scripts/try-packages make namespaces.
      options: --privileged
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the project's version
        run: grep -F "project(OpenIW3 VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./test --quick
      - name: Package
        env:
          OPENIW3_MAINTAINER: ${{ vars.OPENIW3_MAINTAINER }}
        run: >
          scripts/package
          "-DOPENIW3_BASE_PACK=$PWD/build/share/openiw3/base"
          "-DOPENIW3_FEED=${PUBLIC_KEY:+$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/releases/latest}"
          "-DOPENIW3_PUBLIC_KEY=$PUBLIC_KEY"
          "-DOPENIW3_SOURCE_URL=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: scripts/try-packages build-package/packages /tmp/bare
      - name: Add the source of the archive's LGPL libraries
        working-directory: build-package
        run: |
          sed -i 's/^Types: deb$/& deb-src/' /etc/apt/sources.list.d/debian.sources
          apt-get update
          mkdir lgpl-sources
          for library in libmicrohttpd12 libmpg123-0 libopenal1; do
            source=$(dpkg-query --show --showformat "\${source:Package}=\${source:Version}" "$library")
            (cd lgpl-sources && apt-get source --download-only "$source")
          done
          tar -cf "packages/openiw3-${GITHUB_REF_NAME#v}-linux-lgpl-sources.tar" lgpl-sources
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: build-package/packages
          if-no-files-found: error

  windows:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: ./test --windows
      - name: Package
        run: >
          scripts/package-windows
          "-DOPENIW3_FEED=${PUBLIC_KEY:+$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/releases/latest}"
          "-DOPENIW3_PUBLIC_KEY=$PUBLIC_KEY"
      - uses: actions/upload-artifact@v4
        with:
          name: packages-windows
          path: build-windows/packages
          if-no-files-found: error

  # It runs none of the project's code, since it holds the secret key.
  publish:
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Sign
        if: env.PUBLIC_KEY != ''
        env:
          SECRET_KEY: ${{ secrets.OPENIW3_SECRET_KEY }}
        run: |
          sudo apt-get update
          sudo apt-get install -y minisign
          printenv SECRET_KEY >"$RUNNER_TEMP/minisign.key"
          for file in openiw3*; do
            minisign -S -s "$RUNNER_TEMP/minisign.key" -m "$file"
            minisign -V -P "$PUBLIC_KEY" -m "$file"
          done
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" openiw3* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
