"""A local stand-in for GitHub: one repository, the pages that the wiki links to, and a runner for the workflows."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from ruamel.yaml import YAML

from outputs.compare.histories import GIT_ENVIRONMENT, commit, git

NAME = "example/garden"
OWN_PARAMETERS = {"title", "body", "labels", "milestone", "assignees", "projects", "template", "type"}
"""Of the new-issue page. A form's field with such an id cannot be filled in by a link."""
_YAML = YAML(typ="safe")


class MockGitHub(ThreadingHTTPServer):
    def __init__(self, repository, scratch):
        super().__init__(("127.0.0.1", 0), _Pages)
        self.repository, self.scratch, self.issues = repository, scratch, []
        self.branch, self.url = git(repository, "branch", "--show-current"), f"http://127.0.0.1:{self.server_port}"

    def propose(self, files):
        """Opens a pull request, whose merge is then the branch `pull`."""
        git(self.repository, "switch", "-C", "proposal", self.branch)
        for path, text in files.items():
            (self.repository / path).write_text(text, encoding="utf-8")
            commit(self.repository)
        git(self.repository, "switch", "-C", "pull", self.branch)
        git(self.repository, "merge", "--no-ff", "proposal")
        git(self.repository, "switch", self.branch)

    def run(self, workflow):
        """Runs its first job until a step fails. Returns the workspace, and each command's result."""
        document = _YAML.load(self.repository / ".github/workflows" / workflow)
        is_pull = document["on"] == "pull_request"
        assert is_pull or self.branch in document["on"]["push"]["branches"]
        temporary = Path(tempfile.mkdtemp(dir=self.scratch))
        workspace, results = temporary / "workspace", []
        environment = {
            **os.environ,
            **GIT_ENVIRONMENT,
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
            "RUNNER_TEMP": str(temporary),
            "GITHUB_STEP_SUMMARY": str(temporary / "summary"),
            "GITHUB_SERVER_URL": self.url,
            "GITHUB_REPOSITORY": NAME,
            "GITHUB_REF_TYPE": "branch",
            "GITHUB_REF_NAME": "1/merge" if is_pull else self.branch,
            "GITHUB_BASE_REF": self.branch if is_pull else "",
        }
        for step in next(iter(document["jobs"].values()))["steps"]:
            uses = step.get("uses", "")
            if uses.startswith("actions/checkout"):
                depth, branch = step["with"].get("fetch-depth", 1), "pull" if is_pull else self.branch
                git(temporary, "clone", f"--depth={depth}", f"--branch={branch}", self.repository.as_uri(), "workspace")
            # Cardwright is installed already, so of our own action only the test of requirements.txt is run.
            action = _YAML.load(workspace / uses / "action.yml")["runs"]["steps"][0] if uses.startswith("./") else step
            if "run" in action:
                options = {"cwd": workspace, "env": environment, "capture_output": True, "encoding": "utf-8"}
                results.append(subprocess.run(["bash", "-e", "-c", action["run"]], **options))
                if results[-1].returncode:
                    break
        return workspace, results


def shown_annotations(log, level):
    """The file and the message of those that GitHub would show."""
    return re.findall(rf"(?m)^::{level} file=([^,]+),.*?::(.*)$", log)[:10]


class _Pages(BaseHTTPRequestHandler):
    """Each page acts as if its visitor had pressed its button at once."""

    def do_GET(self):
        github, address = self.server, urlsplit(self.path)
        page, query = unquote(address.path).removeprefix(f"/{NAME}/"), dict(parse_qsl(address.query))
        is_found = True
        if page == f"new/{github.branch}":
            github.propose({query["filename"]: query["value"]})
        elif page == "issues/new":
            fields = _YAML.load(github.repository / ".github/ISSUE_TEMPLATE" / query["template"])["body"]
            labels = {each["id"]: each["attributes"]["label"] for each in fields if "id" in each}
            github.issues.append({labels[key]: value for key, value in query.items() if key not in OWN_PARAMETERS})
        else:
            path = page.removeprefix(f"edit/{github.branch}/")
            is_found = path != page and path in git(github.repository, "ls-files").splitlines()
        self.send_response(200 if is_found else 404)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(repository, scratch):
    with MockGitHub(repository, scratch) as github:
        threading.Thread(target=github.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield github
        finally:
            github.shutdown()
