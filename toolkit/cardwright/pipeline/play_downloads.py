"""The wiki's files for playing: each deck's PDF and online tables, the first-game kit, scenario sheets and 3D tokens.

They are many, so they are kept small. One PDF serves both papers, and two of the tables use the wiki's thumbnails.
"""

import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from msgspec import structs

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import Staging, files_under, write
from cardwright.core.translated_messages import say, to_say
from cardwright.core.workers import can_fork, in_a_worker, silent
from cardwright.outputs.exports.archive import add_file
from cardwright.outputs.exports.job import ExportJob, ExportOptions
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing.document import write_print_list
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.printables import Printables
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import EITHER_PAPER, PrintSettings
from cardwright.outputs.wiki.deck_needs import extra_cards
from cardwright.outputs.wiki.game import UNKNOWN_SITE, Download
from cardwright.outputs.wiki.relations import Relations
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of
from cardwright.pipeline.exporting import write_export
from cardwright.pipeline.pack_parts import narrowed, with_cards_of
from cardwright.pipeline.products import recipe_of

_MOST_DECKS = 12


DownloadJob = Callable[[], list[Download]]


@in_language_of_pack
def play_download_jobs(pack: Pack, wiki: Path, stage: Staging, site_url: str) -> list[DownloadJob]:
    """The game's thumbnails must be in `wiki` before they run."""
    writer, contents, notes = _Writer(pack, wiki, stage, site_url or UNKNOWN_SITE), pack.contents, notes_of(pack)
    jobs: list[Callable[[], Iterable[Download]]] = []
    # With none of these, the kit would be the whole game again.
    if notes.first_game or contents.decks or contents.scenarios:
        jobs.append(partial(writer.pdf, Download(to_say("First-game kit, PDF"), "kit.pdf", page="game"), pack, _kit))
    if contents.markers or contents.dice:
        jobs.append(partial(writer.models, narrowed(pack, (), {marker.card: 0 for marker in contents.markers})))
    for scenario in contents.scenarios:
        sheet = Download(to_say("This scenario, PDF"), f"scenarios/{scenario.id}.pdf", page=f"scenarios/{scenario.id}")
        print_list = PrintList(title=scenario.name, scenarios=(scenario,))
        jobs.append(partial(writer.pdf, sheet, pack, partial(lambda print_list, _: print_list, print_list)))
    decks = [deck for deck in contents.decks if notes.decks is None or deck.id in notes.decks][:_MOST_DECKS]
    related, spares, of_decks = Relations(pack, {card.id: card for card in contents.cards}), dict[str, int](), []
    for deck in decks:
        of_decks.append(own := narrowed(pack, [deck], extra := extra_cards(pack, deck, related)))
        spares |= {card: max(copies, spares.get(card, 0)) for card, copies in extra.items()}
        printed = Download("PDF", f"decks/{deck.id}.pdf", page=f"decks/{deck.id}")
        jobs.append(partial(writer.pdf, printed, own, _one_deck))
    if decks:
        # One job, since the decks share images.
        jobs.append(partial(map, writer.tabletop_simulator, of_decks))
        jobs.append(partial(writer.shared_tables, narrowed(pack, decks, spares)))
    return [partial(_offered, pack, job) for job in jobs]


@in_language_of_pack
def _offered(pack: Pack, job: Callable[[], Iterable[Download]]) -> list[Download]:
    return [each for each in job() if each.path or each.kind == "print"]


def _kit(pack: Pack) -> PrintList:
    return select(pack, Selection(kit=True))


def _one_deck(pack: Pack) -> PrintList:
    (deck,), printables = pack.contents.decks, Printables(pack)
    spares = printables.notes.spares
    parts_lines = [printables.deck(deck), printables.counted(say("Spare cards"), spares)]
    parts_lines += printables.other_pieces({**spares, **pack.deck_counts(deck)}, ())
    parts_lines = [parts_line for parts_line in parts_lines if parts_line.pieces]
    about, dice = deck.description or "", pack.contents.dice
    return PrintList(
        title=deck.name,
        about=about,
        parts_lines=parts_lines,
        dice=dice,
        decks=(deck,),
        opening="heading",
        has_game_notes=False,
    )


class _Writer:
    def __init__(self, pack: Pack, wiki: Path, stage: Staging, site: str) -> None:
        self._wiki, self._stage, self._site = wiki, stage, site
        self._game, self._folder = pack.meta.game, f"downloads/{pack.meta.stem}"

    def _file(self, wanted: Download, source: Pack, make: Callable[[Path], object]) -> Download:
        """Made again only if its `source` has changed. Faces name their assets by content, so those can be left out."""
        path = self._wiki / self._folder / wanted.path
        path.parent.mkdir(parents=True, exist_ok=True)
        recipe = recipe_of(structs.replace(source, assets={}, markup={})) + self._site.encode()
        try:
            self._stage.ledger.make_or_keep(path, recipe, make)
        except CardwrightError as refusal:
            # A piece that is too large for the paper is no reason to have no wiki. A failure with a cause is.
            if refusal.__context__ and wanted.kind == "print":
                raise
            return structs.replace(wanted, path="", problem=str(refusal))
        return structs.replace(wanted, path=f"{self._folder}/{wanted.path}", size=path.stat().st_size)

    def pdf(self, wanted: Download, pack: Pack, list_of: Callable[[Pack], PrintList]) -> Iterator[Download]:
        def make(path: Path) -> None:
            write_print_list(pack, list_of(pack), PrintSettings(EITHER_PAPER), path, silent)

        with suppress(CardwrightError):  # `make` will meet it again.
            pack = with_cards_of(pack, list_of(pack))
        yield self._file(wanted, pack, make)

    def _exported(self, target: str, pack: Pack, base_url: str) -> Path:
        self._stage.scratch.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(dir=self._stage.scratch))
        if target != "vtt":
            (scratch / "export").mkdir()
        options = ExportOptions(base_url, thumbnails=self._wiki / self._game / "thumbnails")
        write_export(target, pack, ExportJob(scratch / "export", scratch / "export", scratch, options, silent))
        return scratch / "export"

    def models(self, pack: Pack) -> Iterator[Download]:
        def make(path: Path) -> None:
            folder = self._exported("stl", pack, "")
            with zipfile.ZipFile(path, "w") as archive:
                for name in sorted(files_under(folder)):
                    add_file(archive, name, folder / name)

        # The library for solids leaves threads running, after which this process could not be forked.
        apart = partial(in_a_worker, make, forked=True) if can_fork() else make
        yield self._file(Download(to_say("3D pieces, zip"), "3d-pieces.zip", page="game", kind="stl"), pack, apart)

    def tabletop_simulator(self, pack: Pack) -> Download:
        """The decks share a folder of images, which are named by their content."""
        (deck,), images = pack.contents.decks, f"{self._folder}/images/"
        exported = cache(lambda: self._exported("tts", pack, self._site + images))
        wanted = Download("Tabletop Simulator", f"decks/{deck.id}.json", page=f"decks/{deck.id}", kind="tts")
        made = self._file(wanted, pack, lambda path: shutil.copyfile(exported() / f"{self._game}.json", path))

        def copy(path: Path) -> None:
            write(path, (exported() / "images" / path.name).read_bytes())

        text = (self._wiki / made.path).read_text(encoding="utf-8") if made.path else ""
        for name in re.findall(rf'URL": "{re.escape(self._site + images)}([\w-]+\.jpg)"', text):
            if not (self._wiki / images / name).exists():
                self._stage.ledger.make_or_keep(self._wiki / images / name, b"", copy)
        return made

    def shared_tables(self, pack: Pack) -> Iterator[Download]:
        """Both players need the same cards, so these hold every deck."""
        base_url = f"{self._site}{self._game}/"
        table = Download("VirtualTabletop.io", f"{self._game}.vtt", page="decks", kind="vtt")
        yield self._file(table, pack, lambda path: self._exported("vtt", pack, base_url).replace(path))
        exported = cache(lambda: self._exported("cockatrice", pack, base_url))
        cards = Download(to_say("Cockatrice, the cards"), f"{self._game}.xml", page="decks", kind="cockatrice-cards")
        files = {f"customsets/{self._game}.xml": cards}
        for deck in pack.contents.decks:
            own = Download(
                to_say("Cockatrice, the deck"), f"decks/{deck.id}.cod", page=f"decks/{deck.id}", kind="cockatrice"
            )
            files[f"decks/{self._game}/{deck.id}.cod"] = own
        for name, wanted in files.items():
            yield self._file(
                wanted, pack, partial(lambda name, path: write(path, (exported() / name).read_bytes()), name)
            )
