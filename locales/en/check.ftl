## Checking a text

text-empty = The text is empty.
text-not-text = This is a picture or another kind of file, not a tour written as text.
text-no-tour = No tour was found in the text: give a grid of step numbers, square names like a1 b3, pairs like (0,0) (1,2), or a link.
text-ragged = The grid's rows differ: line { $line } has a row of { $found }, next to rows of { $expected }.
# $beginning is quoted from the text. $items counts its numbers and square names.
text-not-understood = The text was not understood, so it is not judged. It has { $items } numbers and names, and the likeliest reading, from "{ $beginning }", finds { $leaps ->
        [0] no knight's move
        [one] only { $leaps } knight's move
       *[other] only { $leaps } knight's moves
    } among them. Give only the tour: a grid of step numbers, square names like a1 b3, or pairs like (0,0) (1,2).
text-puzzle = The grid gives only some of the steps, so it is a puzzle and not a tour.
text-first-step = The list begins with "{ $written }", which is not a square of the board.
text-too-large = The text is past the limits: a side is at most 10,000, and a board 25,000,000 squares.
text-no-such-tour = There is no tour { $number }: the text has { $count }.
text-does-not-fit = The squares need a board of at least { $needed }, and do not fit on { $size }.

## How a text was read: phrases that are joined by commas. $first is 0 or 1.

read-grid = { $size } grid, counted from { $first }
read-names = list of square names on { $size }
read-pairs = list of pairs on { $size }, { $order } from { $first }
read-numbers = list of square numbers on { $size }, from { $first }
# Each cell holds the number of the square that comes next.
read-successors = successors on { $size }, with the squares numbered from { $first }
read-numbered-moves = moves on { $size }, with the squares numbered from { $first }
read-tour-link = link to a tour on { $size }
read-longest-link = link to a longest path on { $size }
read-game-link = link to a game on { $size }
read-with-markers = with a word or a sign for its first or last step
read-uncommented = without the mark that begins each line
read-without-labels = without its labels
read-gaps-as-holes = with gaps as holes
read-gaps-as-unvisited = with gaps as unvisited
read-start-repeated = with the start repeated at the end
read-in-any-order = as moves in any order

## What the two numbers of a square or a move stand for: $order elsewhere.

pairs-row-column = row then column
pairs-column-row = column then row
pairs-x-y = x then y

## Notes on a reading

note-row-not-read = Line { $line } has numbers that do not fit the grid's rows, and was not read.
note-several-tours = { $more ->
        [yes] The text has at least { $count } tours; this is number { $number }.
       *[no] The text has { $count } tours; this is number { $number }.
    }
# $tallies is a list of the four phrases below.
note-other-tours = Of the others, { $tallies }.
others-complete = { $count ->
        [one] { $count } is complete
       *[other] { $count } are complete
    }
others-unfinished = { $count ->
        [one] { $count } is unfinished
       *[other] { $count } are unfinished
    }
others-faulty = { $count ->
        [one] { $count } has a fault
       *[other] { $count } have faults
    }
others-unread = { $count ->
        [one] { $count } was not checked
       *[other] { $count } were not checked
    }
note-on-showing-board = The list's board is not given, so it is read on the one that is showing.
note-on-smallest-board = The list's board is not given, so it is read on the smallest that holds it.
note-on-chessboard = The list's board is not given, so it is read on a chessboard.
note-fills = The list has a step for every square of { $size }.
note-column-first = The pairs fit { $size } best with the column first, and are read so.
note-other-origin = No pair has a 0, so they may also count from { $first }.
note-complete-with-holes = { $count ->
        [one] The tour is complete if the unvisited square is a hole.
       *[other] The tour is complete if the { $count } unvisited squares are holes.
    }
note-zero-as-start = The 0 was read as the start. It may be unvisited.
note-zero-as-unvisited = The 0 was read as unvisited. It may be the start.
note-word-not-square = "{ $word }" was read as a word, and not as a square.
note-stops-at = The list stops at "{ $word }", which is not a square.
note-followed-by = The list is followed by "{ $rest }", which was not read.
note-first-move-stays = The first move goes from { $square } to itself, and was read as placing the knight.
note-finishable = The path can still be finished.
doomed = The path is a dead end: it cannot be finished.
doomed-from-start = The path is a dead end from its start on { $square }. { $reason }
doomed-after = The path is a dead end. Step { $step }, on { $square }, is the last from which it could be finished.
doomed-between = The path is a dead end. It could still be finished from step { $step }, on { $square }, and no longer from step { $fatal }.

## Buttons that read a text in another way

reread-tour = Read tour { $number }
reread-on = Read it on { $size }
# For a drawing of a board whose two symbols may be meant the other way round.
reread-swapped = Swap squares and holes
reread-gaps-as-holes = Read the gaps as holes
reread-gaps-as-unvisited = Read the gaps as unvisited
reread-count-from = Count from { $first }
reread-pairs-from = Count rows and columns from { $first }
reread-column-first = { $column_first ->
        [yes] Read the column first
       *[no] Read the row first
    }

## Faults. $written is quoted from the text.

fault-not-a-leap = Step { $step } is not a knight's move: { $from } to { $to }.
fault-revisit = Step { $step } visits { $square } again: step { $first } was there.
fault-on-hole = Step { $step } lands on { $square }, which is a hole.
fault-missing = Step { $step } is missing.
fault-missing-up-to = Step { $step } is missing, and so is every step up to { $last }.
fault-past-the-end = Step { $step } on { $square } is past the end: the board has { $total ->
        [one] { $total } square
       *[other] { $total } squares
    }.
fault-shared = Step { $step } is on { $count } squares: { $squares }{ $more ->
        [yes] {" "}and more.
       *[no] .
    }
fault-negative = Step { $step } is off the board, so the rest was not read.
fault-off-board = Step { $step } is off the board, at { $written }, so the rest was not read.
fault-not-a-name = Step { $step } is "{ $written }", which is not a square of the board.
fault-not-a-pair = Step { $step } is not a row and a column, so the rest was not read.
fault-branches = Step { $step } is in doubt: { $count } moves go on from { $square }.
fault-breaks-off = Step { $step } is missing: no move goes on from { $square }, which leaves out { $left ->
        [one] { $left } more move
       *[other] { $left } more moves
    }.
fault-early-loop = Step { $step } closes a loop on { $square } too soon, which leaves out { $left ->
        [one] { $left } more move
       *[other] { $left } more moves
    }.
fault-bad-return = Step { $step } goes back to the start, but not by a knight's move: { $from } to { $to }.
fault-wrong-size = The board is { $size }, but must be { $required }.
fault-wrong-start = The start is { $square }, but must be { $required }.
fault-wrong-end = The end is { $square }, but must be { $required }.
fault-end-off-board = The end must be { $required }, which is not on the board.
fault-not-closed = The tour must be closed, but { $last } to { $first } is not a knight's move.
# $cause is a sentence.
fault-unanswered = The tour does not answer its question. { $cause }
fault-quoted-square = In the text that is { $written }.
fault-quoted-move = In the text that is { $from } to { $to }, a move of { $offset }.

## The likely bug in a student's program. $offset and $leap are like (2,−1).

cause-wrong-entry = One entry in the move table is probably wrong: { $count ->
        [one] one move goes
       *[other] { $count } moves go
    } by { $offset }, and none by { $leap }, as { $order }.
cause-unused-leap = The move table probably lacks { $leap }, as { $order }: that leap is never used, and the path stops on { $square }, where it was needed.
cause-not-taken-back = A square is probably not unmarked on backtracking: where the knight is stuck, the path goes on from an earlier square and keeps the dead end.
cause-stale-numbers = A square is probably not unmarked on backtracking: the numbers of abandoned branches are still on the board.
cause-leaps-off = A bounds check is probably missing or too loose: the knight leaps over the edge.
cause-wraps = A bounds check is probably missing: the knight leaps over one edge and comes back in at the other, as a negative or too large index would.
cause-sides-swapped = Rows and columns are probably swapped: the board's width is the height that was asked for.
cause-start-swapped = Rows and columns are probably swapped: the start has them the other way round.
cause-stops-early = A count is probably off by one: the path stops one step early, a knight's move from the last square, { $square }.
cause-goes-on = A count is probably off by one: the path makes one move more than the board needs.
cause-miscounted = A count is probably off by one: the squares make a tour, but their numbers slip by one.
cause-sides-off-by-one = A count is probably off by one: each side of the board is one square out.
cause-start-off-by-one = A count is probably off by one: the start is one row and one column out, as when counting from 0 and from 1 are mixed.

## Drawings of a board

mask-empty = The drawing is empty.
mask-symbol = Line { $line } of the drawing has "{ $symbol }": use . for a square and # for a hole.
mask-cell = Line { $line } of the drawing has "{ $cell }", which is neither a symbol nor a new step: use . for a square and # for a hole.
mask-ragged = Line { $line } of the drawing is { $found } wide, but the first row is { $expected }.
mask-misaligned = The drawing's squares do not line up in rows and columns: use . for a square and # for a hole.
mask-ambiguous = The drawing is ambiguous, because its squares could be "{ $one }" or "{ $other }": use . for a square and # for a hole.
mask-several-starts = The drawing marks more than one start.
mask-several-ends = The drawing marks more than one end.
# Phrases that are joined by commas. $square and $holes are symbols in quotes, or "a blank".
mask-read = { $size }, with { $square } as a square
mask-read-with-holes = { $size }, with { $square } as a square and { $holes } as a hole
mask-quoted = "{ $symbol }"
mask-blank = a blank
mask-ignoring-spaces = ignoring spaces
mask-starting-on = starting on { $square }
mask-ending-on = ending on { $square }
mask-with-pins = { $count ->
        [one] with { $count } pin
       *[other] with { $count } pins
    }
mask-swap-flag = If the other symbol is meant as the squares, add --swap-symbols.

## Checking on the command line

check-unfinished = Legal so far, but unfinished: { $visited } of { $all } squares.
check-invalid = Not a tour.
check-more-faults = And { $count } more.
check-read-as = Read as: { $reading }.
# $label is another reading, and $flags the flags that choose it.
check-alternative = { $label }: { $flags }
check-no-flags = no flags
check-is-drawing = The text is a drawing of a board, with no tour on it: try solve --mask.
check-solve-puzzle = To solve it, try solve --mask.
check-fact = { $label }: { $value }
check-row-sums = Row sums: { $sums }
check-column-sums = Column sums: { $sums }
# The flags keep their names in every language.
check-nothing-to-rearrange = Only a whole tour can take --reverse, --begin-at, --mirror or --turn, and this text is not one.
check-begin-at-open = Only a closed tour can begin on another square, and this one is open: { $last } to { $first } is not a knight's move.
check-begin-at-off-board = The tour cannot begin on { $square }, which is not a square of its board.
input-standard = standard input
# $cause comes from the operating system.
input-unreadable = Cannot read { $name }: { $cause }.
input-too-large = Cannot read { $name }: it is past the limit of { $megabytes } MB of text.

## Marking a class

mark-more-faults = { $count ->
        [one] There is { $count } more fault.
       *[other] There are { $count } more faults.
    }
mark-no-tour = No tour was found in the file.
mark-rightly-none = That is right: the assignment is proven to have no tour.
mark-too-many = The file may have more than { $count } tours. Only so many were marked.
mark-working = Marking
# Rows of the table: one for each tour, and one for each file without any.
mark-summary = Right: { $right } of { $rows }, in { $files ->
        [one] { $files } file
       *[other] { $files } files
    }.
mark-squares-off-board = The required start or end is not on { $size }.
mark-empty-folder = The folder has no files.

## The class's table in the page

class-open-folder = Mark a folder
class-open-folder-hint = Mark a whole class: choose a folder, or open or drop several files
class-heading = Class marks
class-download = Download CSV
class-close = Close the table
class-assignment = Assignment
# Four short labels of fields, side by side.
class-size = Board size
class-start = Starts on
class-end = Ends on
class-closed = Must be closed
# In a field that is empty.
class-any = any
class-name-or-size = Give the square by its name, such as a1. For a square in numbers, give the board size first.
class-past-limit = The page marks at most { $files } files, of { $megabytes } MB in all. Bring fewer, or use the command line.
# Headings of narrow columns. "Tour" is the tour's number in its file.
class-column-file = File
class-column-tour = Tour
class-column-answer = Answer
class-column-size = Size
class-column-steps = Steps
class-column-note = Note
class-answer-tour = Tour
class-answer-partial = Unfinished
class-answer-invalid = Not a tour
# The file holds no tour.
class-answer-no-tour = None found
class-show-more = Show more rows ({ $hidden } left)
class-aside = Choose a row to see it on the board. The files never leave this device, and a reload closes the table.

## The text that the page checks. Each has a form for inside a sentence, and one for its start.

text-typed = your text
text-typed-title = Your text
text-pasted = the pasted text
text-pasted-title = The pasted text
# $title is a file's name, "Your text" or "The pasted text".
text-past-page-limit = { $title } is { $megabytes } MB: the page reads at most { $most } MB.
text-file-unreadable = The file { $name } cannot be read.
