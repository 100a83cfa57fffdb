"""Works in a project's catalogues as a translator's editor would."""

import polib

from cardwright.pipeline.translating import TranslateOptions, translate


def update(project, language="de", **options):
    found = []
    made = translate(project.root, language, TranslateOptions(**options), found)
    assert found == []
    return made


def catalogue(project, language="de"):
    return polib.pofile(str(project.root / "translations" / project.game / f"{language}.po"))


def entry(project, source, language="de"):
    return next(each for each in catalogue(project, language) if each.msgid == source and not each.obsolete)


def fill(project, translations, language="de"):
    """By source text, or by context and source text. A tuple holds plural forms."""
    update(project, language)
    file, unused = catalogue(project, language), set(translations)
    for each in (each for each in file if not each.obsolete):
        for key in {each.msgid, (each.msgctxt, each.msgid)} & translations.keys():
            unused.discard(key)
            each.flags, each.previous_msgid = [], None
            if each.msgid_plural:
                each.msgstr_plural = dict(enumerate(translations[key]))
            else:
                each.msgstr = translations[key]
    assert unused == set()
    file.save()


def pack_in(project, language="de"):
    checked = project.check(language=language)
    assert [each for each in checked.diagnostics if each.severity == "error"] == []
    return checked.packs()[0]


def printed(face):
    """The words on a face, in the order in which they are drawn."""
    return "".join(getattr(mark, "text", "") for mark in face.marks)
