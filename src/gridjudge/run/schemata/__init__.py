"""Many edits of a program in one source, each behind a switch ("mutant schemata").

An edit is put at the smallest places around its changes that can be switched while the program
runs. A place holds the original text and a numbered list of alternatives:

    a test         if (switched(7) ? !!(a <= b) : !!(a < b))
    a value        int best = (switched(8) ? (choice < 2 ? (1) : (-1)) : (0));
    a statement    { if (switched(9)) { best += n; } else { best = n; } }
    a gap          if (switched(10)) { queue.clear(); }

A run chooses an alternative for a few places. So edits that share a change share its code, and any
edits at different places can be tried together with no new build.
"""
