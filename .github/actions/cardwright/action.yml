name: Install Cardwright
description: Installs the `cardwright` command, as the project's requirements.txt says.
runs:
  using: composite
  steps:
    - name: Read requirements.txt
      shell: bash
      # Cardwright is not on PyPI, so a package of that name there could be anybody's.
      run: |
        if [ ! -d toolkit/cardwright ] && ! grep -qsiE '^(cardwright *@ *[^ ]|[^#]*cardwright-[^ ]*\.(whl|tar\.gz))' requirements.txt; then
          echo "::error file=requirements.txt::Say where Cardwright comes from, with a line in requirements.txt such as: cardwright @ git+https://github.com/OWNER/cardwright@COMMIT"
          exit 1
        fi
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
    - name: Install
      shell: bash
      run: |
        python -m pip install --quiet --requirement requirements.txt
        # Cardwright's own repository lists only its libraries there.
        if [ -d toolkit/cardwright ]; then python -m pip install --quiet --no-deps .; fi
        # Outside the checkout, where a pull request's files cannot be.
        echo "CARDWRIGHT_CACHE=$RUNNER_TEMP/cardwright-cache" >> "$GITHUB_ENV"
