name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache-dependency-path: "**/go.sum"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: make test
        env:
          # The runner has Chrome; Ubuntu's chromium package only installs a snap.
          CHROMIUM: /usr/bin/google-chrome
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: browser-tests
          path: web/test-results
          if-no-files-found: ignore
