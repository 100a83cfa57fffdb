# Publishes the wiki, with the packs under packs/. Under Settings > Pages, set the source to GitHub Actions first.
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/cardwright
      - uses: actions/cache@v5
        with:
          path: ${{ env.CARDWRIGHT_CACHE }}
          key: cardwright-${{ github.sha }}
          restore-keys: cardwright-
      - name: Build
        run: |
          cardwright build --editor
          # GitHub Pages takes 1 GB at most.
          if [ "$(du -smc build/packs build/site | tail -1 | cut -f1)" -lt 900 ]; then cp -r build/packs build/site/; fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
