name: Refresh card prices

on:
  schedule:
    - cron: '17 5 * * 1'

jobs:
  publish:
    uses: ./.github/workflows/publish.yml
    permissions:
      contents: read
      pages: write
      id-token: write
