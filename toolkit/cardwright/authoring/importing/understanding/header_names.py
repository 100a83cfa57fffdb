"""The headers that people give to the built-in fields, in the main European languages."""

import re

from anyascii import anyascii

from cardwright.authoring.importing.names import key

_HEADERS = {
    "name": "card name, title, card title, card, nom, nom de la carte, nom de carte, titre, carte, kartenname, titel,"
    " karte, bezeichnung, nombre, nombre de la carta, nombre de carta, título, nome, nome carta, nome della carta,"
    " nome da carta, titolo, carta, naam, kaartnaam, kaart, nazwa, nazwa karty, tytuł, karta, namn, navn, nimi, název,"
    " jméno, név, nume, название, имя, назва, όνομα",
    "type": "card type, typ, kartentyp, kartenart, type de carte, tipo, tipo de carta, soort, tyyppi, típus, тип",
    "id": "card id",
    "set": "card set, set name, expansion, set code, erweiterung, expansión, espansione, expansão, uitbreiding",
    "flavor": "flavour, flavor text, flavour text, texte d'ambiance, ambiance, stimmungstext, texto de ambientación",
    "copies": "quantity, qty, count, card count, card qty, card quantity, copy count, number of copies, no of copies,"
    " num copies, # of copies, # copies, number of cards, no of cards, # of cards, # in deck, number in deck,"
    " copies in deck, qty in deck, count in deck, copies per deck, deck count, print count, print qty, print quantity,"
    " duplicates, duplication, dupes, quantité, qté, exemplaires, nombre d'exemplaires, nb exemplaires,"
    " nombre de cartes, nb de cartes, anzahl, anz, kartenanzahl, stückzahl, stück, menge, exemplare, kopien, cantidad,"
    " cant, copias, ejemplares, quantità, qtà, copie, quantidade, qtd, qtde, aantal, ilość, liczba kopii, liczba kart,"
    " kopie, antal, antall, määrä, kpl, počet, darab, mennyiség, cantitate, количество, кол-во, кількість, ποσότητα",
    "art": "image, picture, artwork, illustration, image file, art file, img, bild, imagen, immagine, imagem,"
    " afbeelding, obraz, obrazek, изображение",
    "artist": "illustrator, illustrateur, künstler, ilustrador, illustratore, artista, художник",
    "author": "your name",
    "license": "licence",
    "number": "card number, collector number, card no, card #, #, no, nr, num, n°, nº, №, kartennummer, nummer, numéro,"
    " número de carta, numer, číslo, szám, номер",
}
_RULES = (
    "text, card text, rules text, rules, effect, effects, ability, abilities, texte, effet, kartentext, regeltext,"
    " effekt, texto, efecto, testo, effetto, efeito, tekst, efekt, текст"
)
_MAY_COUNT = re.compile(
    r"(?i)(?:^|[\W_])(?:amount|amt|cop(?:y|ies)|qty|quantity|count|how many|frequency|freq|occurrences?|instances"
    r"|multiples?|multiplicity|repeats?|prints?|(?:in|per) (?:the )?(?:deck|box|set|game|pack)|nb|liczba)(?:$|[\W_])"
    r"|anzahl|häufigkeit|quantit|quantidade|cantidad|aantal|exemplair|duplicat|^(?:number|no\.?|num|#) (?:of|in|to) "
    r"|^(?:n|x|×|deck|cards|total|times|pcs|pieces|units|stock|cartes|karten|cartas)\W*$"
)
_DATED = re.compile(
    r"(?i)dat[aeu]|day|year|month|when|time|release|since|born|birth|due|deadline|version|fecha|jour|\bon$|\bat$"
    r"|(?:launch|publish|chang|updat|modifi|edit|creat|add|found|discover|test|di|issu|print|complet)ed|дата"
)
_GERMAN = {"anzahl", "kosten", "beschreibung", "effekt", "titel", "fahigkeit", "wirkung", "kartenname", "starke"}


def spelling(header: str) -> str:
    """A header's `key` without its accents. `#` is kept, since `Card #` is not `Card`."""
    return key(anyascii(header[:200].replace("°", "o"))) + "#" * ("#" in header and any(map(str.isalpha, header)))


ALIASES = {name: [spelling(each.strip()) for each in headers.split(",")] for name, headers in _HEADERS.items()}
RULES_ALIASES = [spelling(each) for each in _RULES.split(",")]


def may_be_count(header: str) -> bool:
    return bool(_MAY_COUNT.search(header))


def is_about_dates(header: str) -> bool:
    return bool(_DATED.search(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", header)))


def are_german(headers: tuple[str, ...]) -> bool:
    return not _GERMAN.isdisjoint(map(spelling, headers))
