"""What Cockatrice reads in a version 4 card database. Its own schema is under the GPL, so is not copied here."""

import re

# By an element's parent and name: a pattern for its children's names, one for its text, and its allowed attributes.
_ANY = "(?s).*"
_ELEMENTS = {
    "/cockatrice_carddatabase": ("(sets )?(cards )?", _ANY, {"version"}),
    "cockatrice_carddatabase/sets": ("(set )*", _ANY, set()),
    "cockatrice_carddatabase/cards": ("(card )*", _ANY, set()),
    "sets/set": ("name (longname )?(settype )?(releasedate )?priority ", _ANY, set()),
    "set/releasedate": ("", r"\d{4}-\d\d-\d\d", set()),
    "set/priority": ("", r"\d+", set()),
    "cards/card": ("name (text )?(prop )?(set )+(related )*(token )?(tablerow )?", _ANY, set()),
    "card/name": ("", ".+", set()),
    "card/prop": (_ANY, _ANY, set()),
    "card/set": ("", ".+", {"num", "rarity", "uuid", "picurl"}),
    "card/related": ("", ".+", {"count"}),
    "card/token": ("", "1", set()),
    "card/tablerow": ("", "[0-3]", set()),
}


def format_faults(root):
    faults = []
    for element in root.iter():
        place = f"{'' if element is root else element.getparent().tag}/{element.tag}"
        children, text, attributes = _ELEMENTS.get(place, ("", _ANY, set()))
        is_right = re.fullmatch(children, "".join(f"{each.tag} " for each in element))
        if not (is_right and re.fullmatch(text, element.text or "") and set(element.attrib) <= attributes):
            faults.append(f"{place} on line {element.sourceline}")
    return faults
