# Copy to .github/workflows/ in a framework's repository, and change the lines marked CHANGE.
# The backend, the tier and the baseline come from [tool.zerosize] in pyproject.toml.
name: zerosize

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

env:
  ZEROSIZE: ./third_party/zerosize  # CHANGE: a checkout of zerosize, or git+URL@COMMIT

jobs:
  matrix:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          submodules: true
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install .  # CHANGE: build and install the framework
      - run: pip install "$ZEROSIZE"
      - run: zerosize run --fail-on "$FAIL_ON" --shard "$SHARD/4" --results "shard-$SHARD.jsonl.gz"
        env:
          SHARD: ${{ matrix.shard }}
          FAIL_ON: ${{ github.event_name == 'schedule' && 'regressions' || 'any' }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: zerosize-shard-${{ matrix.shard }}
          path: shard-*.jsonl.gz

  report:
    needs: matrix
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          submodules: true
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install "$ZEROSIZE"
      - uses: actions/download-artifact@v8
        with:
          pattern: zerosize-shard-*
          merge-multiple: true
      - run: zerosize report shard-*.jsonl.gz -o report.html
      - run: zerosize report shard-*.jsonl.gz --format markdown -o "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: zerosize-report
          path: report.html
