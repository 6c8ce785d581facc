"""Slips in the counting loops of C++ and Java."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import descendants, text_of

_OVER_A_LIST = rb"(for\s*\(\s*int (\w+)\s*=\s*0)\s*;\s*\2\s*<\s*((\w+)\.size\(\))\s*;"


def idioms(root: Node) -> Iterator[Edit]:
    """The list that a loop goes through changes under it."""
    for loop in (node for node in descendants(root) if node.type == "for_statement"):
        if not (header := re.match(_OVER_A_LIST, text_of(loop))):
            continue
        start, counter, size, items = header.groups()
        fixed = b"%b, size_ = %b; %b < size_;" % (start, size, counter)
        if re.search(rb"\b%b\.(?:push|pop|poll|add|offer|remove)" % items, text_of(loop)):
            yield replacing(loop, fixed + text_of(loop)[header.end() :], 2, b"")
        for node in descendants(loop):
            removes = re.match(rb"%b\.(?:erase|remove)\(" % items, text_of(node))
            if removes and node.type == "expression_statement":
                yield replacing(node, b"{ %b %b--; }" % (text_of(node), counter), 1, b"")
