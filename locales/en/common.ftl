### Knight's Tour, in English.

## Lists. $list is the items so far.

list-comma = { $list }, { $next }
list-and = { $list } and { $next }
list-or = { $list } or { $next }
list-sentences = { $list } { $next }
verbatim = { $text }

