# Checks a pull request and attaches its review. It reads the repository and holds no secret, so it is safe for forks.
name: Review

on: pull_request

permissions:
  contents: read

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          # This is the pull request merged into its target, whose first parent is the base.
          fetch-depth: 2
          persist-credentials: false
      - id: install
        uses: ./.github/actions/cardwright
      # Only Publish saves it, so no pull request can change what another one gets.
      - uses: actions/cache/restore@v5
        with:
          path: ${{ env.CARDWRIGHT_CACHE }}
          key: cardwright-${{ github.event.pull_request.base.sha }}
          restore-keys: cardwright-
      - name: Check
        run: cardwright check --format github
      - name: Review
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: cardwright review HEAD^1 --playtest --out "$RUNNER_TEMP/review"
      - name: Attach the review
        id: attach
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: review
          path: ${{ runner.temp }}/review
          if-no-files-found: ignore
      - name: Show its summary
        if: ${{ !cancelled() && steps.attach.outputs.artifact-url }}
        env:
          REVIEW_URL: ${{ steps.attach.outputs.artifact-url }}
        run: |
          {
            printf '**[Download the review](%s)** and open index.html to see the cards.\n\n' "$REVIEW_URL"
            cat "$RUNNER_TEMP/review/summary.md"
          } >> "$GITHUB_STEP_SUMMARY"
