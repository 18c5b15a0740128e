name: Test the code

on:
  push:
    branches: [main]
    paths-ignore: ['apps/web/content/**']
  pull_request:
    paths-ignore: ['apps/web/content/**']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test
