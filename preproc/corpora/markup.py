"""What the XML readers share."""

import re
import unicodedata

from lxml import etree

from preproc.errors import PreprocError


def parse(text: str, name: str) -> etree._Element:
    # The text is already decoded, so the encoding that it declares no longer holds.
    text = re.sub(r"\A(\s*)<\?xml .*?\?>", r"\1", unicodedata.normalize("NFC", text))
    parser = etree.XMLParser(resolve_entities=False, remove_blank_text=True)
    try:
        return etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise PreprocError(f"{name}:{error.lineno}: broken XML: {error.msg}") from None
