"""The field as one flat array, with a margin that catches what is blown off.

Idea: sand flies at most two cells, so with a margin of two there are no bounds to check. A heading
is a stride in the array, and the pattern is made of that stride and the one across it.

Invariant: sand is only moved, so what is lost is what the field had less what it has. All the sand
within reach is at most 10^17, and ten times that fits in 64 bits.

Cost: ten additions a cell, and one array of 64-bit cells.
"""

from array import array

from gridjudge.backend import allow_interrupt


def sand_lost(cells: memoryview, side: int) -> int:
    width = side + 4
    sand = memoryview(array("q", [0]) * (width * width))
    lost = 0
    for row in range(side):
        for column in range(side):
            sand[(row + 2) * width + column + 2] = cells[row * side + column]
            lost += cells[row * side + column]
    at = width * width // 2
    ahead, aside = -1, width
    for run in range(2 * side - 1):
        for _ in range(min(run // 2 + 1, side - 1)):
            at += ahead
            amount = sand[at]
            one = amount // 100
            two = amount // 50
            five = amount // 20
            seven = amount * 7 // 100
            ten = amount // 10
            sand[at] = 0
            sand[at - ahead - aside] += one
            sand[at - ahead + aside] += one
            sand[at - 2 * aside] += two
            sand[at + 2 * aside] += two
            sand[at - aside] += seven
            sand[at + aside] += seven
            sand[at + ahead - aside] += ten
            sand[at + ahead + aside] += ten
            sand[at + 2 * ahead] += five
            sand[at + ahead] += amount - five - 2 * (one + two + seven + ten)
        ahead, aside = aside, -ahead
        allow_interrupt()
    for row in range(side):
        for column in range(side):
            lost -= sand[(row + 2) * width + column + 2]
    return lost
