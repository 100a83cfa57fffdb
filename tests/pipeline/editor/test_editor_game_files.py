"""What the wiki's editor is given of a game."""

from cardwright.pipeline.editor.game_files import game_files


def test_the_sources_are_the_same_bytes_in_whatever_order_they_were_read(demo):
    checked = demo.check()

    def archive():
        return game_files(checked.games[0], checked.faces["demo"])["demo/editor/game.zip"]()

    first = archive()
    checked.files.sources = dict(reversed(checked.files.sources.items()))
    assert archive() == first
