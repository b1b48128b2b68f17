"""What the XML readers share."""

import unicodedata

from lxml import etree

from preproc.errors import PreprocError


def parse(text: str, name: str) -> etree._Element:
    # The text is already decoded, so the encoding that it declares no longer holds.
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_blank_text=True)
    try:
        return etree.fromstring(unicodedata.normalize("NFC", text).encode(), parser)
    except etree.XMLSyntaxError as error:
        raise PreprocError(f"{name}:{error.lineno}: broken XML: {error.msg}") from None
