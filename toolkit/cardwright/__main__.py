import sys
from pathlib import Path

if __name__ == "__main__":
    # `python -m` puts the current folder first on the path, where a project's files could pass for installed code.
    if not sys.flags.safe_path and Path(sys.path[0]) == Path.cwd():
        del sys.path[0]
    from cardwright.cli import main

    main()
