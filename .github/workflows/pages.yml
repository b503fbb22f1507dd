# Checks the data, builds the site and publishes it on GitHub Pages.
#
# Once:
# - in the repository's settings, under Pages, set the source to "GitHub Actions";
# - below, set MATCHUPS_SOURCE to what pip should install Matchups from, such as
#   git+https://HOST/OWNER/REPOSITORY@TAG. A repository that holds Matchups itself needs none.
name: Pages

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  DATA: data # the data folder, the game or the sheet, from the top of the repository
  MATCHUPS_SOURCE: "" # a repository variable of this name comes first, but a fork's pull request gets none

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # for the versions that game.yaml keeps
          lfs: true # for workbooks, archives and portraits
          submodules: recursive # for a game, or a part of it, in another repository
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Matchups
        env:
          SOURCE: ${{ vars.MATCHUPS_SOURCE || env.MATCHUPS_SOURCE }}
        run: |
          if [ -z "$SOURCE" ] && [ ! -d generator/matchups ]; then
            echo "::error::Set MATCHUPS_SOURCE in pages.yml. Its top says how."
            exit 1
          fi
          python -m pip install "${SOURCE:-.}"
      - name: Check
        run: |
          matchups check "$DATA" > "$RUNNER_TEMP/check" 2>&1 || failed=1
          cat "$RUNNER_TEMP/check"
          if [ -n "$failed" ]; then
            { echo "## The check failed"; echo; sed 's/^/    /' "$RUNNER_TEMP/check"; echo; } >> "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - name: Show what the pull request moves
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        continue-on-error: true
        # By its hash, since HEAD^ would be another commit if the data is in a submodule.
        run: matchups diff "$(git rev-parse HEAD^)" "$DATA" --markdown >> "$GITHUB_STEP_SUMMARY"
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - name: Build
        env:
          URL: ${{ steps.pages.outputs.base_url }}
        run: matchups build "$DATA" -o "$RUNNER_TEMP/site" ${URL:+--url "$URL"}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
