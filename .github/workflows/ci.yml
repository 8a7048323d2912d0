name: CI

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
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # 3.10 is the oldest that a worker supports. The last one is the default.
          python-version: |
            3.10
            3.11
          cache: pip
      - run: .ci/run
      - name: Job summary
        if: ${{ !cancelled() && hashFiles('reports/out/matrix.jsonl') != '' }}
        run: .venv/bin/zerosize report reports/out/matrix.jsonl --format markdown -o "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: zerosize-report
          path: reports/out/
