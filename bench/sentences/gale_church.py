"""Aligns by lengths alone, with NLTK. Reads [{a, b}] as JSON, and prints each document's links and the seconds taken."""

import json
import sys
import time

from nltk.translate.gale_church import LanguageIndependent, align_blocks


def links_of(text):
    a, b = ([len(sentence) for sentence in text[side]] for side in "ab")
    # Its constants are for languages of equal length, so b is scaled to a. Chinese would fail otherwise.
    scale = sum(a) / sum(b)
    links = []
    for i, j in sorted(align_blocks(a, [length * scale for length in b], LanguageIndependent)):
        if not links or (i not in links[-1]["a"] and j not in links[-1]["b"]):
            links.append({"a": set(), "b": set()})
        links[-1]["a"].add(i)
        links[-1]["b"].add(j)
    for side, other in ("ab", "ba"):
        alone = set(range(len(text[side]))).difference(*(link[side] for link in links))
        links += [{side: {item}, other: set()} for item in alone]
    return [{side: sorted(link[side]) for side in "ab"} for link in links]


texts = json.load(sys.stdin)
start = time.perf_counter()
documents = [{"links": links_of(text)} for text in texts]
json.dump({"documents": documents, "seconds": time.perf_counter() - start}, sys.stdout)
