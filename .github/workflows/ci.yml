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

  browser:
    runs-on: ubuntu-latest
    container: node:20-bookworm # for Debian's chromium
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update -qq && apt-get install -qq -y chromium
      - run: npm run test:browser

  variant:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        variant: [circle-array, circle-linked, jumanji, tournament]
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: '${{ matrix.node }}', package-manager-cache: false }
      - run: .ci/variant ${{ matrix.variant }}

  parlor:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0 } # npm clones this checkout
      - uses: actions/setup-node@v5
        with: { node-version: '${{ matrix.node }}', package-manager-cache: false }
      - run: npm test
      - run: .ci/installs
