name: Test

on:
  pull_request:

permissions:
  contents: read

# A new push to a pull request cancels the run for the one before.
concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's browsers, nginx and PostgreSQL, which it can do only as root on Debian.
    container:
      image: node:20-bookworm
      # The fault tests kill servers, so an init process must reap them. Browsers need shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Some tests run Git, which distrusts a checkout that the runner's user owns.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
