name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 20, package-manager-cache: false }
      - run: .ci/lint

  new-game:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 20, package-manager-cache: false }
      - run: .ci/new-game
      - run: .ci/new-check

  variants:
    runs-on: ubuntu-latest
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v5
      - id: list
        run: echo "names=$(.ci/variants | jq -Rnc '[inputs]')" >> "$GITHUB_OUTPUT"

  variant:
    needs: variants
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        variant: ${{ fromJSON(needs.variants.outputs.names) }}
        node: [20, 22, 24, latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: '${{ matrix.node }}', package-manager-cache: false }
      - run: .ci/variant ${{ matrix.variant }}

  # Each system's own shell runs these, as it does for a student. Every runner has Chrome.
  parlor:
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        node: [20.19.0, 22, 24, latest]
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 } # npm clones this checkout
      - uses: actions/setup-node@v5
        with: { node-version: '${{ matrix.node }}', package-manager-cache: false }
      - name: Install bubblewrap, for the tests of the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap apparmor-profiles
          sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
          sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict
          bwrap --unshare-all --ro-bind / / true
      - run: npm start help
      - run: npm test
      - run: npm run test:slow
      - run: npm run test:browser
      - run: npm run submission
      - run: npm run pack:libraries
      - run: npm install -g "$(npm pack --silent)"
      - run: parlor jumanji --bots 2
      - run: npm uninstall -g parlor
      - run: npm install -g --allow-git=all "git+$(node -p "url.pathToFileURL(process.cwd()).href")"
      - run: parlor jumanji --bots 2

  installs:
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
        npm: [10, 11, 12]
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 } # npm clones this checkout
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - run: npm install -g npm@${{ matrix.npm }}
      - run: .ci/set-up
      - run: .ci/installs
