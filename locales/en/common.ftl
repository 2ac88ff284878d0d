### Knight's Tour, in English.

## The language. Its name stays on one line, where the build reads it for the picker.

language-name = English
# One character each. A space is written { "\u202F" }.
number-thousands = { "," }
number-point = { "." }

## Lists. $list is the items so far.

list-comma = { $list }, { $next }
list-and = { $list } and { $next }
list-or = { $list } or { $next }
list-sentences = { $list } { $next }
verbatim = { $text }

