# Turns a tag <game>-v<version> into a release, with the pack, the PDFs and the notes.
name: Release

on:
  push:
    tags: ["*-v*"]

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          # The notes start from the game's last tag.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/cardwright
      - name: Make the files
        run: cardwright release "$GITHUB_REF_NAME" --out "$RUNNER_TEMP/release"
      - name: Publish them
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "$GITHUB_REF_NAME"
          --notes-file "$RUNNER_TEMP/release/notes.md" "$RUNNER_TEMP"/release/*.zip "$RUNNER_TEMP"/release/*.pdf
