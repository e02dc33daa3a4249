"""Read rows from WebNLG's XML."""

import re
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from gfd.core.errors import InputError
from gfd.io.columns import Row


def read_webnlg(content: bytes, name: str, role: str) -> list[Row]:
    """Read a row for each text if `role` is "text", and otherwise a row for each entry."""
    try:
        entries = list(fromstring(content).iter("entry"))
    except DefusedXmlException as error:
        raise InputError(
            f"{name} declares XML entities; gfd reads none. Write them out."
        ) from error
    except (ParseError, ValueError, LookupError) as error:
        raise InputError(f"{name} is not plain, well-formed XML ({error}). Mend it.") from error
    if not entries:
        raise InputError(f"{name} has no <entry>. The only XML that gfd reads is WebNLG's.")
    rows = []
    for number, entry in enumerate(entries, 1):
        origin = f"{name}, entry {number}"
        triples = [
            [part.strip() for part in re.split(r"\s\|\s", triple.text or "", maxsplit=2)]
            for triple in entry.iterfind("modifiedtripleset/mtriple")
        ]
        if not triples or any(len(triple) != 3 for triple in triples):
            raise InputError(f"{origin}: write each <mtriple> as 'subject | property | object'.")
        texts = [(lex.findtext("text") or lex.text or "").strip() for lex in entry.iterfind("lex")]
        if role == "text":
            rows += [
                Row({"text": text, "source": triples, **entry.attrib}, origin) for text in texts
            ]
        else:
            rows.append(Row({"source": triples, "references": texts, **entry.attrib}, origin))
    return rows
