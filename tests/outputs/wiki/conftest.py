import pytest

from outputs.wiki.showcase import make_wiki, showcase


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return make_wiki(showcase(tmp_path_factory.mktemp("showcase")), downloads=True)
