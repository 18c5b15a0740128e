name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # Weekly, to refresh card prices.
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test

  publish:
    if: github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    env:
      SITE_CONTENT: ${{ vars.SITE_CONTENT }}
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - name: Refresh card data
        # If Scryfall is down, the committed cards.json is left whole and is used as it is.
        continue-on-error: true
        timeout-minutes: 10
        run: npm run cards:sync
      - run: npm run build
        env:
          SITE_BASE: ${{ steps.pages.outputs.base_path }}/
          SITE_ADDRESS: ${{ steps.pages.outputs.origin }}
      - run: npm run build:storybook
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/web/dist
      - id: deployment
        uses: actions/deploy-pages@v4
