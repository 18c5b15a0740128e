name: Publish

# No schedule here: GitHub disables a scheduled workflow after 60 quiet days, push trigger and all.
on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    concurrency: pages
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
      - name: Keep drawn pictures and books between runs
        uses: actions/cache@v5
        with:
          path: apps/web/.cache/made
          key: made-${{ github.sha }}
          restore-keys: made-
      - id: pages
        uses: actions/configure-pages@v6
      - name: Refresh card data
        # If Scryfall is down, the committed cards.json is left whole and is used as it is.
        continue-on-error: true
        timeout-minutes: 10
        run: npm run cards:sync
      - name: Check the content
        run: npm run check:content
      - name: Build the site
        run: npm run build -- --filter=web
        env:
          SITE_BASE: ${{ steps.pages.outputs.base_path }}/
          SITE_ADDRESS: ${{ steps.pages.outputs.origin }}
      - name: Build Storybook
        id: storybook
        continue-on-error: true
        timeout-minutes: 10
        run: npm run build:storybook
      - name: Leave out a half-built Storybook
        if: steps.storybook.outcome != 'success'
        run: rm -rf apps/web/dist/storybook
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/dist
      - id: deployment
        uses: actions/deploy-pages@v5
