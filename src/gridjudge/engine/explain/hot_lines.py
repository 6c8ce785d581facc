"""The fewest lines that account for most of a profile's samples."""

from gridjudge.run.profile import Profile, Span

MAX_SPANS = 3
MOST = 0.5
# The share that one span must have. A larger one is asked for if these do not add up to most.
SHARES = (0.2, 0.35, MOST)


def hot_lines(profile: Profile) -> list[Span]:
    """Lines, loops or functions, the busiest first. None of them if the samples are spread thin."""
    choices = [_narrowest(profile, share) for share in SHARES]
    return next((spans for spans in choices if share_of(profile, spans) >= MOST), choices[0])


def share_of(profile: Profile, spans: list[Span]) -> float:
    inside = (n for at, n in profile.samples.items() if any(span.holds(at) for span in spans))
    return sum(inside) / max(1, sum(profile.samples.values()))


def _narrowest(profile: Profile, least_share: float) -> list[Span]:
    loops, functions = profile.loops, profile.functions
    candidates = {*profile.samples, *(loop.span for loop in loops), *(f.span for f in functions)}
    chosen: list[Span] = []
    for span in sorted(candidates, key=lambda span: (len(span.lines), span)):
        is_new = span.first > 0 and not any(span.holds(other) for other in chosen)
        if is_new and share_of(profile, [span]) >= least_share:
            chosen.append(span)
    return sorted(chosen, key=lambda span: -share_of(profile, [span]))[:MAX_SPANS]
