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

## Work in progress

activity-checking = Checking the question
activity-walking = Walking the board
activity-mending = Mending the walk
activity-searching = Searching
activity-choosing-another = Choosing another tour
activity-laying-pattern = Laying the pattern
activity-joining-loops = Joining the loops
activity-smoothing = Smoothing the tour
activity-improving = Improving
activity-counting = Counting
activity-writing = Writing

## The command line's time limit

time-limit = the time limit of { $seconds } s
# $limit is the message above. --time-limit is a flag, and stays as it is.
time-limit-reached = Unknown: stopped at { $limit }. A longer --time-limit may settle it.
time-limit-unreadable = write a number of seconds that is not negative, like 30 or 0.5

## Questions, and why they have no tour

# $squares is a list with commas.
squares-and-more = { $squares } and { $more ->
    [one] { $more } more square
   *[other] { $more } more squares
    }
proof-alternation = A knight changes colour on every move.
proof-colours-differ = This board has { $dark ->
    [one] { $dark } dark square
   *[other] { $dark } dark squares
    } and { $light ->
    [one] { $light } light square
   *[other] { $light } light squares
    }, and no tour can make up a difference of more than one.
proof-colours-unequal = This board has { $dark ->
    [one] { $dark } dark square
   *[other] { $dark } dark squares
    } and { $light ->
    [one] { $light } light square
   *[other] { $light } light squares
    }, but a closed tour needs as many of one as of the other.
proof-colour-of-ends = This board has { $dark ->
    [one] { $dark } dark square
   *[other] { $dark } dark squares
    } and { $light ->
    [one] { $light } light square
   *[other] { $light } light squares
    }, so a tour must start and end on { $ends_dark ->
    [yes] dark
   *[no] light
    } squares.
proof-colour-of-step = That puts step { $step } on a { $dark ->
    [yes] dark
   *[no] light
    } square.
proof-colour-of-square = { $square } is { $dark ->
    [yes] dark
   *[no] light
    }.
# $later is one of the three proof-later messages, and is the subject of its clause.
proof-colour-after = Step { $earlier } is on { $from }, a { $from_dark ->
    [yes] dark
   *[no] light
    } square, so { $later } is on a { $dark ->
    [yes] dark
   *[no] light
    } square.
proof-too-far = A knight needs at least { $fewest ->
    [one] { $fewest } move
   *[other] { $fewest } moves
    } from { $from } to { $to }, but { $later } comes only { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
    } after step { $earlier }.
proof-later-step = step { $step }
proof-later-last = the last step, { $step },
proof-later-return = the return to the start
proof-step-on-two-squares = Step { $step } cannot be on both { $one } and { $other }.
proof-pin-missed = Step { $step } must be on { $square }, but it is on { $made }.
proof-square-at-two-steps = A tour visits each square once, so { $square } cannot be both step { $earlier } and step { $step }.
proof-one-across = A knight has no move on a board one square across.
proof-two-across = On a board two squares across, every move goes two squares along it, so the knight can never reach the squares next to its start.
proof-lone-centre = No knight's move leads to or from { $square }, the centre of a 3x3 board.
proof-cramped = A { $size } board is too cramped to have a tour from any square: every possibility has been tried.
proof-never-an-end = No tour of a { $size } board starts or ends on { $square }: every possibility has been tried.
proof-schwenk-odd = By Schwenk's theorem there is no closed tour when both sides are odd. A knight changes colour on every move, so after { $squares } moves it cannot be back on the colour of its start.
proof-schwenk-four = By Schwenk's theorem there is no closed tour when a side is 4.
proof-schwenk-three-by-eight = By Schwenk's theorem there is no closed tour when the sides are 3 and 8.
# The next three follow this one.
proof-four-lines = On a board four squares across, half the squares are on the two outer lines, and from there a knight can only reach the inner two. If outer and inner squares took turns all the way, as the colours do, the knight would meet outer squares of one colour only.
proof-four-lines-closed = A closed tour would leave them no other way.
proof-four-lines-end = So two inner squares must follow one another, which leaves the start and the end on outer lines. { $square } is on an inner line.
proof-four-lines-step = So a tour starts on an outer line, and they take turns except exactly halfway. { $outer ->
    [yes] That puts step { $step } on an inner line, but { $square } is on an outer one.
   *[no] That puts step { $step } on an outer line, but { $square } is on an inner one.
    }
proof-two-groups = On a board four squares across, a knight on an outer line can only reach the inner two. That makes two groups: the { $dark_outer ->
    [one] { $dark_outer } dark outer square
   *[other] { $dark_outer } dark outer squares
    } with the { $light_inner ->
    [one] { $light_inner } light inner square
   *[other] { $light_inner } light inner squares
    }, and the { $light_outer ->
    [one] { $light_outer } light outer square
   *[other] { $light_outer } light outer squares
    } with the { $dark_inner ->
    [one] { $dark_inner } dark inner square
   *[other] { $dark_inner } dark inner squares
    }. Only a move between inner squares changes group, so each stay in a group uses one more inner square than outer, unless the tour starts or ends there on an outer line.
proof-stays-miss-ends = { $pins ->
    [yes] That fixes the number of stays in each, and no order of them fits the two ends of this tour and meets the pins.
   *[no] That fixes the number of stays in each, and no order of them fits the two ends of this tour.
    }
proof-stays-miss-moves = { $pins ->
    [yes] That fixes the number of stays in each, and no order of them fits the moves made and meets the pins.
   *[no] That fixes the number of stays in each, and no order of them fits the moves made.
    }
proof-isolated = No knight's move leads to or from { $square }.
proof-no-move-from = The knight has no move from { $square }.
proof-no-move-to = No knight's move leads to { $square }.
proof-no-move-left-to = No move leads to { $square } any more.
# The next three follow this one.
proof-dead-end = The only way to { $square } is from { $only }, and there is no way on.
proof-not-the-end = It would have to be the last square, but the tour must end on { $end }.
proof-not-beside-start = It would have to be the last square, but a closed tour ends a knight's move from its start.
proof-not-last-colour = It would have to be the last square, but colours take turns, and the last square will be { $dark ->
    [yes] dark
   *[no] light
    }.
proof-two-dead-ends = { $squares } each have one way in and no way on. Only one of them can be the last square.
proof-three-dead-ends = { $squares } are each joined to only one square, so each would have to be the start or the end.
proof-no-way-back = A closed tour must return to { $start }, and no way back to it is left.
# The next three follow this one.
proof-overloaded = { $squares } have so few ways in and out that each needs its move to or from { $square }.
proof-one-move-from-start = But only one move can follow { $square }.
proof-one-move-to-end = But only one move leads to the last square.
proof-two-moves-each = But a tour makes only one move to it and one from it.
# From here on, $squares is a list, which may end "and 20 more squares".
proof-one-colour = The squares { $squares } are all { $dark ->
    [yes] dark
   *[no] light
    }, so no move joins two of them.
proof-shortage = A tour must make { $needed ->
    [one] { $needed } move
   *[other] { $needed } moves
    } to or from them, but their neighbours can take part in only { $offered }: two each at most.
proof-no-start-among = There are too few ways in and out at { $squares }, unless a tour starts or ends there. A tour taken backwards is a tour too, so it could start there. That was tried, and there is no such tour.
proof-split = No knight's move joins { $squares } to the rest of the board.
proof-cut-off-by-start = Once the knight has left { $start }, no move joins { $squares } to the rest of the board.
proof-cut-off-by-force = Every square needs a way in and a way out, which forces some moves and rules out others. No move that is left joins { $squares } to the rest of the board.
proof-exhausted = { $pins ->
    [yes] Every possibility was tried, and each leaves out a square or misses a pin.
   *[no] Every possibility was tried, and each leaves out a square.
    }
proof-exhausted-from = { $pins ->
    [yes] Every possibility from { $square } was tried, and each leaves out a square or misses a pin.
   *[no] Every possibility from { $square } was tried, and each leaves out a square.
    }
proof-exhausted-from-every-start = { $pins ->
    [yes] Every possibility from every start was tried, and each leaves out a square or misses a pin.
   *[no] Every possibility from every start was tried, and each leaves out a square.
    }
proof-trouble = The trouble is at { $squares }.
proof-any-start-of-loop = A closed tour could start on any of its squares, so let it start on { $start }.
proof-backwards = Taken backwards, a tour that ends on { $end } is a tour from { $end }, and there is none.

## Why no tour has a symmetry. $motion is one of the next three, and is always the subject of its clause.

motion-quarter-turn = the quarter turn
motion-half-turn = the half turn
motion-mirror = the mirror
asymmetry-not-square = Because { $motion } turns rows into columns, it needs a square board, not { $size }.
asymmetry-holes = The holes must have the symmetry too, but { $motion } takes the hole { $hole } to { $image }, which is not a hole.
asymmetry-odd-loop = No tour of { $squares } squares is closed, because a knight changes colour on every move.
asymmetry-must-slide = To keep a closed tour, the quarter turn must slide it along itself by a quarter of its length.
asymmetry-must-slide-or-reverse = To keep a closed tour, { $motion } must slide it along itself by half its length, or reverse it.
asymmetry-slide-fixes = Sliding moves every square, but { $motion } leaves { $square } in place.
asymmetry-even-slide = Sliding by { $moves } moves, an even number, keeps the colour of each square, but { $motion } changes it.
asymmetry-odd-slide = Sliding by { $moves } moves, an odd number, changes the colour of each square, but { $motion } keeps it.
# $stays is one of the three clauses asymmetry-leaves.
asymmetry-reversed-loop = Reversing leaves exactly two of the tour's squares or moves in place, but { $stays }.
asymmetry-reversed-path = To keep an open tour, { $motion } must reverse it. That leaves just its middle square or middle move in place, but { $stays }.
asymmetry-leaves-nothing = { $motion } leaves no square and no move in place
asymmetry-leaves-moves = { $motion } leaves only { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
    } in place
asymmetry-leaves-squares = { $motion } leaves { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
    } in place
asymmetry-open-quarter-turn = To keep an open tour, the quarter turn must reverse it, but reversing twice moves nothing, and two quarter turns do move it.
asymmetry-end-stays = To keep an open tour, { $motion } must reverse it, so { $end }, which stays in place, is its middle, not an end.
asymmetry-wrong-end = To keep an open tour, { $motion } must reverse it, so one from { $start } ends on { $image }, not on { $end }.
asymmetry-quarter-turn-sides = A quarter turn needs a side of 6, 10, 14 and so on.
asymmetry-left-right-sides = This mirror needs a width of 6, 10, 14 and so on, and an odd height.
asymmetry-top-bottom-sides = This mirror needs a height of 6, 10, 14 and so on, and an odd width.
# This and the next four open a case. The reason that the case has no tour follows.
asymmetry-open-case = An open tour from { $start } must end on { $end }, where { $motion } takes its start.
asymmetry-slid-case = Suppose that the tour is closed, and that { $motion } slides it along itself.
asymmetry-clockwise-case = Suppose that each quarter of the tour is the one before it, turned clockwise. The start and each pin then have three partners.
asymmetry-anticlockwise-case = Suppose that each quarter of the tour is the one before it, turned anticlockwise. The start and each pin then have three partners.
asymmetry-closed-case = Suppose that the tour is closed.
asymmetry-partners = The start and each pin then have a partner, opposite to them.
asymmetry-exhausted = Each move of a symmetric tour brings with it the move that { $motion } takes it to. A search tried every way to choose such moves, and none makes a tour.

## Sizes, squares and questions that are refused. $text is what the user wrote.

size-unreadable = "{ $text }" is not a size: write whole numbers, like 8 or 8x5.
size-side = The size { $text } is past the limits: a side is 1 to { $most }.
size-area = The size { $text } has { $squares } squares: the limit is { $most }.
square-unreadable = "{ $text }" is not a square: write it like e4.
square-past-limit = "{ $text }" is off every board: a side has at most { $most } squares.
square-off-board = "{ $text }" is off the { $size } board: rows and columns count from 0.
square-not-a-pin = "{ $text }" is not a pin: write a step from 1 and a square, like 10:e5.
square-off-board-from-one = "{ $text }" is off the { $size } board: rows and columns count from 1.
problem-off-board = { $role ->
    [start] The start { $square } is off the { $size } board.
    [end] The end { $square } is off the { $size } board.
    [hole] The hole { $square } is off the { $size } board.
    [pin] The pin { $square } is off the { $size } board.
   *[square] The square { $square } is off the { $size } board.
    }
problem-on-hole = { $role ->
    [start] The start { $square } is a hole.
    [end] The end { $square } is a hole.
   *[pin] The pin { $square } is a hole.
    }
problem-no-such-step = The pin { $step }:{ $square } is out of range: a tour of this board has { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
    }.
problem-no-squares = Every square of the board is a hole.
tour-length = The path has { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
    }, but the board has { $squares ->
    [one] { $squares } square
   *[other] { $squares } squares
    }.
tour-not-free = Step { $step } is not on a free square.
tour-not-a-leap = Step { $step } is not a knight's move.
tour-missed = Step { $step } is not on { $square }.
tour-not-closed = The tour is not closed.
tour-not-symmetric = The tour is not symmetric.

## Names

name-quarter-turn = Quarter turn
name-half-turn = Half turn
name-left-right = Left-right mirror
name-top-bottom = Top-bottom mirror
name-falling-diagonal = Mirror in the falling diagonal
name-rising-diagonal = Mirror in the rising diagonal

## Facts about a tour

score-turns = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
    }
score-crossings = { $count ->
    [one] { $count } crossing
   *[other] { $count } crossings
    }
fact-kind = Kind
fact-closed = { $closed ->
    [yes] Closed
   *[no] Open
    }
fact-symmetry = Symmetry
fact-crossings = Crossings
fact-turns = Turns
fact-angles = Angles
fact-angle = { $count } of { $degrees }°
fact-straight-on = { $count } straight on
fact-magic = Semi-magic
fact-magic-yes = Yes: every row and column sums to { $sum }
fact-magic-both = No, but rows sum to { $row } and columns to { $column }
fact-magic-rows = No, but every row sums to { $sum }
fact-magic-columns = No, but every column sums to { $sum }
fact-magic-no = No
fact-list = { $list }; { $next }
fact-none = None

## Links. $key is a key of a link, and $value what the link gives for it.

link-damaged = The link is damaged: it was cut short or altered. Ask for it again, or for a file.
link-newer = The link needs a newer version of Knight's Tour, unless it was altered.
link-not-a-link = This is not a knight's tour link: one looks like #size=8x8&start=a1.
link-no-tour = The link does not carry a tour.
link-bad-choice = "{ $value }" is not a value for { $key }: write { $names }.
link-bad-number = "{ $value }" is not a value for { $key }: write a whole number up to { $most }.
link-bad-long-number = "{ $value }" is not a value for { $key }: write a whole number.
link-bad-code = "{ $value }" is not a value for { $key }: write it as it was made, for the same size.
link-repeated = The link gives two values for { $key }.

## Historic tours, each named after its author

gallery-title = { $name }, { $year }
gallery-caption = { $name }: { $remark }
# The book gives the tour's history, and not its moves.
gallery-history-source = { $source } (for the history)
gallery-adli = al-Adli
gallery-adli-remark = Closed, from a corner: 13 steps in the upper half, then 16 in the lower.
gallery-rudrata = Rudrata
gallery-rudrata-remark = Half a chessboard. Only one move, from { $from } to { $to }, joins the two inner rows.
gallery-de-moivre = De Moivre
gallery-de-moivre-remark = It circles the rim for 50 steps, entering the centre twice, and ends with 14 there.
gallery-euler-halves = Euler, half board by half board
gallery-euler-halves-remark = The lower half first, then the same path turned round: opposite squares differ by 32.
gallery-euler-small = Euler, 6x6
gallery-euler-small-remark = It turns on every square, and looks the same upside down: opposite squares differ by 18.
gallery-vandermonde = Vandermonde
gallery-vandermonde-remark = Four tangles: it stays in each quarter of the board for ten steps or more on end.
gallery-roget = Roget, half board by half board
gallery-roget-remark = The lower half first, then the upper, and each four steps keep to one quarter.
gallery-beverley = Beverley
# $first is the number of the first step, on which the sums depend.
gallery-beverley-remark = { $first ->
    [0] Every row and column sums to 252, and every half of one to 126.
   *[other] Every row and column sums to 260, and every half of one to 130.
}
gallery-wenzelides = Wenzelides
# $first is the number of the first step, on which the sums depend.
gallery-wenzelides-remark = { $first ->
    [0] Every row and column sums to 252, and it looks the same upside down.
   *[other] Every row and column sums to 260, and it looks the same upside down.
}
gallery-jaenisch = Jaenisch
# $first is the number of the first step, on which the sums depend.
gallery-jaenisch-remark = { $first ->
    [0] Closed, and every row and column sums to 252, though its lines have no symmetry.
   *[other] Closed, and every row and column sums to 260, though its lines have no symmetry.
}

## Counting and listing

count-too-large = This board has too many partial tours to count: try a smaller or narrower one.
# $source is an entry of the On-Line Encyclopedia of Integer Sequences.
count-published-closed = Published, not counted here: 8x8 has { $tours } closed tours, as loops with no start or direction ({ $source }).
count-published-open = Published, not counted here: 8x8 has { $tours } directed tours, from all starts together ({ $source }).
count-refused = Not counted. { $cause }
count-unknown = Unknown. { $cause }
# $fault says what is wrong with the path.
count-fault = The search made a path that is no tour, which is a bug: please report it. { $fault }
listing-so-far = { $tours ->
    [one] { $tours } tour
   *[other] { $tours } tours
}
listing-complete = { $tours ->
    [one] Listed { $tours } tour. There are no others.
   *[other] Listed { $tours } tours. There are no others.
}
listing-at-limit = { $tours ->
    [one] Listed { $tours } tour, which is the limit.
   *[other] Listed { $tours } tours, which is the limit.
}
# $limit is "the time limit of 10 s".
listing-stopped = { $tours ->
    [one] Unfinished: stopped at { $limit }, after { $tours } tour.
   *[other] Unfinished: stopped at { $limit }, after { $tours } tours.
}
listing-faulty = { $tours ->
    [one] Unfinished: stopped after { $tours } tour. { $cause }
   *[other] Unfinished: stopped after { $tours } tours. { $cause }
}
listing-none = No tour. { $reason }
listing-exhausted = Every possibility was tried.
listing-no-pictures = A list holds no pictures: use grid, moves, csv, json, link or none.

## Styles on the command line. $score is "812 turns", and $limit "the time limit of 10 s".

styling-no-room = It is a plain tour: the conditions left no room for the style { $style }.
styling-no-time = It is a plain tour: { $limit } came before the style { $style }.
styling-score = It has { $score }, the best found.
styling-stopped = It has { $score }, the best found within { $limit }.
styling-so-far = Best found: { $score }
styling-needs-score = --keep-improving needs --style few-turns or --style few-crossings.
styling-needs-solver = --keep-improving needs --method auto.

## The Solve tab

## Squares that are typed. $text is what was typed.

typed-not-a-square = "{ $text }" is not a square: write it like e4, or as { $x_y ->
        [yes] (x,y)
       *[no] (row,col)
    }.

## The command line

# $cause is a whole sentence.
flag-error = error: { $cause }
solve-tour = { $closed ->
        [yes] A closed tour of the { $size } board, from { $start } to { $end }.
       *[no] An open tour of the { $size } board, from { $start } to { $end }.
    }
flag-count-from-one = It is on the board with --counted-from 1.
# $pair is two numbers as typed, and $square their chess name.
flag-pair-is = { $pair } is { $square }
flag-pairs = { $list }; { $next }
flag-pairs-read = Read as row,column, counted from { $first } at the top left: { $examples }{ $more ->
        [yes] ; and so on.
       *[no] .
    }
flag-mask-read = Mask read as: { $reading }.
flag-size-not-mask = The size is { $size }, but the mask draws { $drawn }.

## A question in words. $board is a size with its conditions: "8x8 from a1 with 2 holes".

question-from = { $size } from { $start }
question-to = { $size } ending on { $end }
question-from-to = { $size } from { $start } to { $end }
question-with = { $board } with { $conditions }
question-tour = { $closed ->
        [yes] closed tour of { $board }
       *[no] tour of { $board }
    }
question-holes = { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }
question-pins = { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    }
question-pin = { $step }:{ $square }
question-end-in-brief = to { $end }
# One of the conditions after "with". $symmetry is question-symmetry.
question-a-symmetry = a { $symmetry }
# As it stands inside a sentence.
question-symmetry = { $symmetry ->
        [quarter-turn] quarter turn
       *[half-turn] half turn
        [left-right] left-right mirror
        [top-bottom] top-bottom mirror
        [falling-diagonal] mirror in the falling diagonal
        [rising-diagonal] mirror in the rising diagonal
    }

## What an edit did besides what was asked

change-size = The board is now { $size }.
change-holes = { $holes ->
        [one] Dropped { $holes } hole.
       *[other] Dropped { $holes } holes.
    }
change-cut-again = The holes are cut again, to keep the shape.
change-start-fails = Dropped the start { $start }, which has no tour here.
change-start-gone = Dropped the start { $start }: that square is gone.
change-end = Dropped the end { $end }.
# "Closed" is the label of a checkbox.
change-closed = Closed is now off.
change-pin = Dropped the pin { $pin }.
change-pins = { $pins ->
        [one] Dropped { $pins } pin.
       *[other] Dropped { $pins } pins.
    }
change-symmetry = Dropped the { $symmetry }.
change-style = The style is no longer { $style ->
       *[spiral] spiral
        [random] random
        [star] star
        [few-turns] few turns
        [few-crossings] few crossings
    }.
change-last-square = A board needs at least one square.

## The user's own path. "Undo" is the label of a button.

# $name is a file's name, or "Your text".
origin-text-gone = { $name } is no longer on the board. Undo brings it back.
origin-path-gone = Your path is no longer on the board. Undo brings it back.
origin-improved-gone = Your improved tour is no longer on the board. Undo brings it back.
origin-tour-gone = The tour that you opened is no longer on the board. Undo brings it back.
origin-renumbered = This is the same loop, numbered from { $start }.
origin-moves-kept = { $steps ->
        [one] Your first step is kept.
       *[other] Your first { $steps } steps are kept.
    }

## Verdicts

verdict-tour = { $closed ->
        [yes] Closed tour of { $size } from { $start }
       *[no] Open tour of { $size } from { $start }
    }
verdict-checked = { $squares ->
        [one] { $squares } square, checked. It ends on { $end }.
       *[other] { $squares } squares, checked. It ends on { $end }.
    }
# A turn is a change of direction.
verdict-turns = { $count ->
        [one] It has { $count } turn.
       *[other] It has { $count } turns.
    }
verdict-crossings = { $count ->
        [one] It has { $count } crossing.
       *[other] It has { $count } crossings.
    }
verdict-plain = The style was not applied, so this is a plain tour.
verdict-no-other-tour = No other tour turned up this time. There may be none.
verdict-take-over = Take over from here
verdict-take-over-start = Take over from the start
verdict-none = { $closed ->
        [yes] No closed tour of { $board }
       *[no] No tour of { $board }
    }
verdict-solving = Solving { $size }…
verdict-opening = Opening the link…
verdict-draft = The board shows the best tour so far.
verdict-cancel = Cancel
verdict-undo = Undo
verdict-unknown = Not known yet
verdict-cancelled = You stopped the search.
verdict-failed = The solver did not finish.
verdict-timed-out = The search reached its limit of { $seconds } seconds.
verdict-maybe = { $closed ->
        [yes] There may still be a closed tour of { $board }.
       *[no] There may still be a tour of { $board }.
    }
verdict-keep-trying = Keep trying
verdict-not-opened = Not opened
verdict-link-kept = The link still holds its tour.
verdict-open-again = Open it
verdict-not-read = Not read
verdict-text-kept = { $name } is kept.
verdict-read-again = Read it
verdict-bad-link = This link cannot be opened
verdict-solve-instead = Solve { $size } instead
verdict-unfinished = Legal so far, but unfinished
verdict-dead-end = Legal so far, but a dead end
verdict-visited = It visits { $steps } of { $squares } squares.
verdict-last-good = It could still be finished from step { $step }.
verdict-finish-from = Finish from step { $step }
verdict-finish = { $closed ->
        [yes] Finish as a closed tour
       *[no] Finish with the solver
    }
# "Play" is the name of a tab.
verdict-continue = Continue in Play

## A checked text. $name is a file's name, or "your text".

review-reading = Reading { $name }…
review-read = Read { $name } as: { $reading }.
review-not-a-tour = Not a tour
review-faults = { $count ->
        [one] It has { $count } fault.
       *[other] It has { $count } faults.
    }
review-first-faults = The first { $listed } are listed.
review-legal-part = The link and the buttons take the legal part.
review-not-read = { $name } was not read
review-earlier-text = The board still shows the text that was checked before it.
review-box-unread = This is not about the text in the box. Press Check to read it.

## Keep improving. $turns tells whether turns or crossings are counted.

improve-begin = Keep improving
improve-stop = Stop
improve-no-room = The conditions leave no room to improve this tour.
improve-gained = { $turns ->
        [yes] Improved from { $before } turns to { $after }, which is { $gain } fewer.
       *[no] Improved from { $before } crossings to { $after }, which is { $gain } fewer.
    }
improve-gained-nothing = { $turns ->
        [yes] Nothing better was found: no tour with fewer turns turned up.
       *[no] Nothing better was found: no tour with fewer crossings turned up.
    }

## Buttons that fix a refused question. Several may be joined by "and": $first begins the label.

fix-remove-pin = { $first ->
        [yes] Remove the pin { $pin }
       *[no] remove the pin { $pin }
    }
fix-remove-pins = { $first ->
        [yes] Remove the pins
       *[no] remove the pins
    }
# $count is 4 or more.
fix-remove-faulty-pins = { $first ->
        [yes] Remove the { $count } pins at fault
       *[no] remove the { $count } pins at fault
    }
fix-move-pin = { $first ->
        [yes] Pin { $square } to step { $step }
       *[no] pin { $square } to step { $step }
    }
fix-open = { $first ->
        [yes] Look for an open tour
       *[no] look for an open tour
    }
fix-end = { $first ->
        [yes] End on { $square }
       *[no] end on { $square }
    }
fix-any-end = { $first ->
        [yes] End anywhere
       *[no] end anywhere
    }
fix-start = { $first ->
        [yes] Start on { $square }
       *[no] start on { $square }
    }
fix-any-start = { $first ->
        [yes] Start anywhere
       *[no] start anywhere
    }
fix-fill-hole = { $first ->
        [yes] Fill the hole { $square }
       *[no] fill the hole { $square }
    }
fix-move-hole = { $first ->
        [yes] Move the hole { $from } to { $to }
       *[no] move the hole { $from } to { $to }
    }
fix-fill-holes = { $first ->
        [yes] Fill the holes
       *[no] fill the holes
    }
fix-cut-hole = { $first ->
        [yes] Cut a hole at { $square }
       *[no] cut a hole at { $square }
    }
# $count is 2 or more.
fix-cut-images = { $first ->
        [yes] Cut the { $count } holes that the symmetry needs
       *[no] cut the { $count } holes that the symmetry needs
    }
fix-size = { $first ->
        [yes] Use { $size }
       *[no] use { $size }
    }
fix-drop-symmetry = { $first ->
        [yes] Drop the symmetry
       *[no] drop the symmetry
    }

## Facts and counting

facts-row-sums = Row sums
facts-column-sums = Column sums
facts-sums = { $more ->
        [0] { $sums }
       *[other] { $sums } · and { $more } more
    }
counting-all = { $closed ->
        [yes] Count closed tours
       *[no] Count all
    }
counting-from = Count from { $start }
counting-stopped = Stopped before the count was known.
counting-timed-out = Not counted: time ran out. Try a smaller or narrower board.
counting-loops = { $count ->
        [one] { $count } closed tour of { $board }, counting each loop once.
       *[other] { $count } closed tours of { $board }, counting each loop once.
    }
counting-from-start = { $count ->
        [one] { $count } tour of { $board }.
       *[other] { $count } tours of { $board }.
    }
counting-every-start = { $count ->
        [one] { $count } tour of { $board }, counting every start and direction.
       *[other] { $count } tours of { $board }, counting every start and direction.
    }

## Fields. $text is what was typed.

field-not-a-side = { $is_width ->
        [yes] The width "{ $text }" is not a whole number.
       *[no] The height "{ $text }" is not a whole number.
    }
field-not-a-step = "{ $text }" is not a step from { $first } to { $last }.
field-not-a-seed = "{ $text }" is not a seed from { $first } to { $last }.
field-no-such-step = There is no such step: the last so far is { $last }.
field-off-board = The square { $square } is off the { $size } board.
field-still-refused = { $cause } Correct it, or dismiss this to keep the old value.

## The address, the title and other notices

address-reload = Reload the page to fetch the newest.
address-nothing-to-share = There is nothing to share: this link could not be opened.
address-text-not-kept = This browser cannot keep so large a text in its history. After a reload or Back you will have its legal moves, but not the report.
title-page = { $subject } · Knight's Tour
title-watching = Watching { $size } from { $start }
view-own-numbering = A text with faults is shown in its own numbering.
notice-no-memory = This device ran out of memory for so large a board. Try a smaller one.

## A square, as a screen reader hears it. Most are items of a list, in small letters.

square-with-step = { $square }, step { $step }
square-hole = hole
square-no-start = no tour starts here
square-start = start
square-end = end
square-pin = pinned to step
square-pinned-to = pinned to step { $step }
square-fault = at fault
square-move = legal move
square-next = next move
square-tried = already tried
# A search has just come back from this square.
square-retreat = just left
square-hint = hinted move
square-selected = selected
square-evidence = the hint rests on this
# $mark is "legal move" or the like, and $count how many moves lead on from the square.
square-onward = { $mark }, { $count } onward

## How a search fares from a start

grade-straight = No backtracking
grade-few = 1 to 99 backtracks
grade-many = 100 to 9,999 backtracks
grade-vast = 10,000 or more backtracks
grade-gave-up = Gave up: there may be a tour
grade-impossible = Impossible

## Pictures and printed pages

picture-of-board = A board of { $size }
picture-of-numbers = Numbered squares on { $size }
picture-of-path = Knight's path on { $size } from { $start }: { $length } of { $squares } squares
picture-of-tour = { $closed ->
        [yes] Closed knight's tour of { $size } from { $start }
       *[no] Open knight's tour of { $size } from { $start }
    }
# A comment in a LaTeX file. Keep it on one line.
picture-tikz-comment = { $title }. It needs \usepackage{ "{" }tikz{ "}" }.
picture-too-many-squares = { $format } takes boards of up to { $most } squares, and { $size } has { $squares }. SVG takes any size.
picture-width = A { $format } may be from { $least } to { $most } pixels wide.
picture-too-tall = At that width the { $format } would be { $height } pixels tall, and the limit is { $most }.
picture-too-tall-on-paper = At that width the picture would be { $millimetres } mm tall, and the limit is { $most }.
picture-out-of-memory = There is not enough memory to draw this board.
# A line of a map's key: $count starts have this grade.
sheet-grade = { $grade }: { $count }
sheet-more-faults = { $count ->
        [one] And { $count } more fault.
       *[other] And { $count } more faults.
    }
export-no-room = This device has no room for so large a file.
format-animated-svg = Animated SVG

## The command line's output. $cause is the system's own words.

output-failed = Cannot write the result: { $cause }.
output-file-failed = Cannot write { $file }: { $cause }.
output-not-for-terminal = A terminal cannot show a { $format }. Give a file with --output.
output-unknown-extension = No format goes with ".{ $extension }". Choose one with --format: { $formats }.

## The sharing dialog

share-title = Share
share-format = Format
share-preview = Preview
share-making-preview = Making the preview
share-writing = Writing the file
share-writing-files = { $count ->
        [one] Writing { $count } file
       *[other] Writing { $count } files
    }
share-cancel = Cancel
share-copy = Copy
share-download = Download
share-send = Send link
share-print = Print
share-embed-copied = Embed code copied
share-open-at-step = Open at step { $step }
# A link that opens in this language, whatever the reader's own. $language is language-name.
share-in-language = Open in { $language }
# Share a puzzle with the numbers that the player has written in it.
share-with-entries = With my numbers
# How much of a search an animation shows.
share-stretch = Stretch
share-stretch-steps = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
share-pixels = Width in pixels
share-dark = Dark
share-no-background = No background
share-own-design = Colours and size
share-line-colour = Line colour
# The colour that the line has reached at the last step.
share-end-colour = Fading to
share-background = Background colour
share-line-width = Line, % of a square
share-millimetres = Width in mm
share-reset = Reset
share-not-pixels = "{ $text }" is not a width in pixels from { $least } to { $most }.
share-not-millimetres = "{ $text }" is not a width in millimetres from { $least } to { $most }.
share-not-a-line-width = "{ $text }" is not a line width from { $least } to { $most } percent of a square.
format-link = Link
format-embed = Embed code
format-grid = Number grid
format-moves = Move list
format-embed-purpose = Puts the board and its playback in a course page.
format-png-purpose = A picture for chats, slides and posters.
format-gif-purpose = A looping animation that plays anywhere.
format-svg-purpose = A picture that is sharp at any size. In Ink with no background, it is one stroke for a plotter.
format-animated-svg-purpose = A sharp, looping animation for the web.
format-tikz-purpose = A figure for LaTeX.
format-grid-purpose = The step on each square, in columns.
format-moves-purpose = The squares in the order visited.
format-csv-purpose = The grid, for a spreadsheet.
format-json-purpose = The board and its squares, for a program.
export-no-moves = There are no moves on the board to animate.
export-no-path = There is no legal path on the board to write. A picture shows it as it is.
export-json-needs-tour = JSON needs a whole tour. The other texts take an unfinished one.
export-cannot-copy-gif = Browsers cannot copy a GIF. Download it.
export-too-large-to-copy = A { $size } board has { $squares } squares, too many to copy: the limit is { $most }. It can be downloaded.
export-not-made = The browser could not make the file.
clipboard-copied = Copied
clipboard-refused = The browser refused the clipboard. Copy it by hand.
clipboard-refused-file = The browser refused the clipboard. Download it.

## What the other person gets from a link

link-gives-board = Shows exactly this board, for good.
link-gives-question = Asks the same question, and answers it afresh.
link-gives-search = Opens this search, ready to run.
link-gives-game = Opens these moves as a game, to carry on from.
link-gives-puzzle = Opens this puzzle blank, with only its clues.
link-gives-entries = Opens this puzzle with your numbers in it, which may give the answer away.
link-gives-legal-part = Opens only the moves before the first fault, as a game. To show the faults, send a picture or the text.
link-copied = Link copied
link-copied-blank = Link copied: it opens the puzzle blank
link-copied-legal-part = Link copied: it holds only the moves before the first fault
link-copied-too-long = Link copied, but with { $length } characters it is too long for some browsers
link-being-made = Making the link…
link-not-made-yet = The link is still being made.
link-long = The link has { $length } characters. It works, but some apps cut long links: a file is safer.
link-too-long = The link has { $length } characters, and some browsers open none longer than { $most }. Save it as a file, which this page can open.
link-save = Save as a file
embed-open = Open in Knight's Tour
present-stop = Stop presenting

## Starting and stopping. Keep each "start-" message on one line, with no braces.

start-no-wasm = This page needs WebAssembly, which this browser lacks or has turned off. Your link stays good in any other.
start-too-old = This browser is too old for the page. It needs Chrome 108, Firefox 121, Safari 16.4 or later. Your link stays good in any of those.
start-not-loaded = The app could not be loaded. Check your connection and reload.
start-sandboxed = This frame's sandbox keeps the board from working. Its page must allow "allow-scripts allow-same-origin".
start-from-disk = Browsers do not run this page from a disk. Put it on a web server.
app-stopped = Knight's Tour has stopped. Reload: the address still holds your board.
worker-stopped = The worker that does the solving stopped, perhaps for lack of memory. Try again, or try a smaller board.
worker-not-loaded = The part of the page that does the solving could not be loaded. Reload the page: the address holds your board.
language-picker = Language
language-not-loaded = That language could not be loaded. Check your connection and reload.

## Textbook searches. A placement puts the knight on a square, and a backtrack takes a move back.

method-name =
    { $method ->
       *[backtracking] Backtracking
        [order] Warnsdorff, move order
        [farthest] Warnsdorff, farthest from centre
        [look-ahead] Warnsdorff, look-ahead (Pohl)
        [random] Warnsdorff, random
        [accessibility] Accessibility table
    }
search-exhausted =
    { $placements ->
        [one] Every possibility was tried: the search ended after { $placements } placement without a tour.
       *[other] Every possibility was tried: the search ended after { $placements } placements without a tour.
    }

## Why a step was taken. The knight is on $here, and has just come back from $left.
## $retried is "yes" if an earlier move from the square before has failed.

why-start = The knight starts on { $here }.
why-tour = The knight visits { $here }, the last square: the tour is complete.
why-exhausted = Every move from the start, { $here }, has failed: there is no tour.
why-no-first-move = There is no tour, because the knight has no move from { $here }.
why-forbidden-start = There is no tour, because the conditions allow no move from { $here }.
why-dead-end = Back to { $here }, because { $left } is a dead end.
why-all-failed = Back to { $here }, because every move from { $left } has failed.
why-lopsided = Back to { $here }, because the move to { $left } breaks the symmetry.
why-no-way-home = Back to { $here }, because { $left } was the last way back to the start.
why-out-of-reach = Back to { $here }, because from { $left } the knight cannot be on { $pinned } at step { $step }.
why-reserved = Back to { $here }, because the squares a move from { $left } are kept for other steps.
why-pinned = On to { $here }, where step { $step } must land.
why-only =
    { $retried ->
        [yes] On to { $here }, the only untried move.
       *[no] On to { $here }, the only open move.
    }
why-first =
    { $retried ->
        [yes] On to { $here }, the first untried move in the fixed order.
       *[no] On to { $here }, the first open move in the fixed order.
    }
# A square's accessibility is its number of neighbours on the empty board.
why-least-accessible =
    { $retried ->
        [yes] On to { $here }, the first untried square with the lowest accessibility ({ $count }).
       *[no] On to { $here }, the first open square with the lowest accessibility ({ $count }).
    }
why-fewest =
    { $retried ->
        [yes] On to { $here }, the untried square with the fewest onward moves ({ $count }).
       *[no] On to { $here }, the open square with the fewest onward moves ({ $count }).
    }
# $tied is 2 or more. $winner is the rule that broke the tie.
why-tied =
    On to { $here }, { $winner ->
       *[order] first in the move order
        [random] drawn at random
        [farthest] the farthest from the centre
        [farthest-then-order] first in the move order of those farthest from the centre
        [look-ahead] the most hemmed in one move ahead
        [look-ahead-then-order] first in the move order of those most hemmed in one move ahead
    } among { $tied } { $retried ->
        [yes] untried squares
       *[no] open squares
    } with the fewest onward moves ({ $count }).

## The order of moves. A leap is one of the knight's eight moves, written as (rows,columns).

# "names" is a keyword.
order-unreadable = "{ $text }" is not a number: write names, or eight leaps like "2,1 1,2 -1,2 ...".
order-length = Eight leaps are 16 numbers, not { $count }.
order-uneven = Each list needs 8 numbers, but the one for rows has { $rows } and the one for columns has { $columns }.
order-not-a-leap = { $leap } is not a knight's move.
order-repeated = The leap { $leap } is given twice.
order-missing =
    { $count ->
        [one] The leap { $leaps } is missing.
       *[other] The leaps { $leaps } are missing.
    }

## Comments in the Python program. Each must stay on one line.

program-comment = Knight's tour: { $method }. A square is (row, column), from 0 at the top left.
program-pins-comment = Each pin is a step, counted from 1, and the square that it must land on.

## Where a search became hopeless. It is doomed while its path can no longer become a tour.

doom-since = Doomed since step { $step }
doom-from-start = Doomed from the start
doom-start = No tour starts on { $start }.
# The reason follows.
doom-turn = Step { $step }, on { $good }, is the last from which a tour was possible. The move to { $fatal } lost it.
doom-spent =
    { $spent ->
        [one] { $spent } placement has been spent since then.
       *[other] { $spent } placements have been spent since then.
    }
doom-show = Go to that move
# Said of a square, to screen readers and in a key.
square-last-good = last step with a tour
square-fatal = the move that lost it

## A textbook search on the command line

flags-seed = --seed needs --ties random.
flags-ties = --ties and --seed need --method warnsdorff.
flags-textbook = { $flag } needs --method backtracking, warnsdorff or accessibility.
flags-until = Write dead-end, end, or a number of placements from 1 up.
search-choosing-start = Choosing a start
search-made =
    The search made { $placements } { $placements ->
        [one] placement
       *[other] placements
    }, { $backtracks } { $backtracks ->
        [one] backtrack
       *[other] backtracks
    }.
search-no-style = It is a plain tour: a textbook method has no room for a style.
# $turn and $reason are whole sentences.
search-doomed = It was doomed. { $turn } { $reason }
search-stopped-at-dead-end =
    Unknown: stopped at the first dead end, on { $square }, after { $moves } { $moves ->
        [one] move
       *[other] moves
    }. The path has { $visited } of the { $squares } squares.
search-stopped-as-asked = Unknown: stopped as --until asks, on { $square }. The path has { $visited } of the { $squares } squares.

## The Watch tab's status. $tour is a phrase such as "closed tour of 8x8 from a1".

watch-ready = Ready to search
watch-searching = Searching…
watch-catching-up = Catching up…
watch-paused = Paused
watch-stuck = Stopped at the first dead end
watch-found = Tour found
watch-none = No { $tour }
watch-wanted = Wanted: a { $tour }.
watch-too-large = Too large to watch
watch-limit = A search can be watched on up to { $most } squares.
watch-exhausted =
    { $placements ->
        [one] Every possibility was tried, in { $placements } placement.
       *[other] Every possibility was tried, in { $placements } placements.
    }
watch-still-run = You can still run the search.
watch-result =
    { $method }: { $placements } { $placements ->
        [one] placement
       *[other] placements
    }, { $backtracks } { $backtracks ->
        [one] backtrack
       *[other] backtracks
    }.
watch-gave-up =
    { $method }: stuck on { $square } after { $moves } { $moves ->
        [one] move
       *[other] moves
    }, with { $visited } of the { $squares } squares visited.
watch-no-symmetry = A textbook search ignores the symmetry.
watch-begun-again = The search has begun again. Undo returns to the last one.
watch-open-in-solve = Open in Solve
search-effort =
    { $placements } { $placements ->
        [one] placement
       *[other] placements
    } · { $backtracks } { $backtracks ->
        [one] backtrack
       *[other] backtracks
    }

## The Watch tab's panel

watch-method = Method
watch-seed = Seed
watch-race = Race
watch-race-hint = Runs a second method beside the first.
watch-rival = Rival
watch-rival-seed = Rival's seed
method-rule =
    { $method ->
       *[backtracking] Try the moves in a fixed order. At a dead end, take one back.
        [order] Go where the onward moves are fewest. In a tie, take the first in a fixed order.
        [farthest] Go where the onward moves are fewest. In a tie, take the farthest from the centre.
        [look-ahead] Go where the onward moves are fewest. In a tie, take the most hemmed in one move ahead.
        [random] Go where the onward moves are fewest. In a tie, take any.
        [accessibility] Go to the square that has the fewest neighbours on the empty board. The table never changes.
    }
watch-key-last-good = Last step with a tour
watch-key-fatal = The move that lost it

## The map of starts colours each square by how the method fares from it.

map-switch = Map of starts
map-hint = Shows how much the method backtracks from each square.
map-progress = Mapping the starts
map-too-large = The map of starts covers boards of up to { $most } squares.
map-title = Map of starts: { $method }
map-summary =
    { $straight } of { $all } { $all ->
        [one] start
       *[other] starts
    } { $straight ->
        [one] needs
       *[other] need
    } no backtracking.
map-limit = It gives up on a start after { $placements } placements.

## The chart of a search: the length of its path, against its placements

chart-axes = Depth against placements
chart-doomed = Doomed
chart-slider = Position in the search: { $method }

## The code

program-title = The code
program-copy = Copy program
program-copied = Program copied
program-hint = Complete Python for this board, start and order. It prints the same tour and counts.

## The user's own order of moves

order-title = Your own rules
order-hint = The leaps are tried in this order. Drag one to another place, or press it and then its new place.
order-list = Order of the leaps
# A button. The leap is written as (rows,columns).
order-leap = Leap { $place }: { $leap }
order-paste = Or paste your program's table of moves
order-use = Use this table
order-swap = Swap rows and columns
order-reset = Usual order
order-own = own order
order-stop = Stop at the first dead end
order-stop-hint = The knight never takes a move back.
order-stops = stops at a dead end

## A lesson on backtracking, each step of it with a board

lesson-begin = Why does my program hang? A short lesson
lesson-place = { $step } of { $steps }
lesson-back = Previous
lesson-next = Next
lesson-end = End the lesson
lesson-restore = Reset this board
lesson-title =
    { $step ->
       *[1] Backtracking
        [2] The hang
        [3] The move that did it
        [4] Order matters
        [5] Warnsdorff's rule
        [6] Some starts have no tour
    }
# $start is a square.
lesson-text =
    { $step ->
       *[1] The knight takes the first free square on its list, and at a dead end it takes one move back and tries the next: press Play, and it finishes 5x5 in 8,840 placements.
        [2] On 8x8 from { $start } the same program seems to hang: it has no bug, but it keeps rearranging its last moves, when the mistake is far below them.
        [3] Here is that mistake as it is made, long before any dead end: the program cannot see it, and must try every way of going on before it takes this move back.
        [4] With the same program and the same start, but the eight leaps in another order, the tour comes after 2,478 placements: a quick order is only luck, so try your own.
        [5] Warnsdorff's rule goes first where the onward moves are fewest, so it takes the awkward squares while it still can: it has finished, and backtracking is already doomed.
        [6] A knight changes colour with every move, so on 5x5 a tour must start on the colour that has one square more: from { $start } no method can succeed, however long it runs.
    }

## Dates and times. Their parts come as digits, padded with zeros.

date = { $year }-{ $month }-{ $day }
date-unreadable = "{ $text }" is not a date: write the year, month and day, like 2026-03-14.
moment = { $date } at { $hour }:{ $minute }
moment-today = today at { $hour }:{ $minute }
duration-minutes = { $minutes }:{ $seconds }
duration-hours = { $hours }:{ $minutes }:{ $seconds }
# $month is 1 for January.
calendar-month =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    } { $year }
# Two letters at most. $weekday is 0 for Monday.
calendar-weekday =
    { $weekday ->
       *[0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
        [6] Su
    }
calendar-label = Daily puzzles
calendar-earlier = Earlier month
calendar-later = Later month
calendar-open = Puzzle of { $date }
calendar-begun = Puzzle of { $date }, begun
calendar-solved = Puzzle of { $date }, solved

## Puzzles

level =
    { $level ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
# The three names are typed as they stand.
level-unreadable = "{ $text }" is not a level: write easy, medium or hard.
puzzle-numbered =
    { $level ->
       *[easy] Easy puzzle { $seed }
        [medium] Medium puzzle { $seed }
        [hard] Hard puzzle { $seed }
    }
puzzle-dated =
    { $level ->
       *[easy] Easy puzzle of { $date }
        [medium] Medium puzzle of { $date }
        [hard] Hard puzzle of { $date }
    }
puzzle-rule = Number every square from { $first } to { $last }, each a knight's move from the one before.
# On paper. $rule is a whole sentence.
puzzle-rules = { $rule } A knight goes two squares one way and one across, and may leap over holes. There is one solution, and it needs no guessing.
puzzle-answer = { $title }: the answer
puzzle-making = Making it…
puzzle-link-clues = This link's clues make no puzzle.
puzzle-link-numbers = This link's numbers are not joined by knight's moves.
puzzle-keeps-board = A puzzle keeps its board. Free play can have any.
puzzle-clue-stays = A clue cannot be erased.
puzzle-choose-a-number = First tap a number that is not yet joined on both sides.
# $other is the number on the square $from.
puzzle-out-of-reach = Step { $step } cannot go on { $square }: that is no knight's move from { $other } on { $from }.
# In these four, every argument is a number on the board.
puzzle-joined-up = { $chosen } is joined up. Tap another number to go on from there.
puzzle-no-room = No free square can take { $next }, so a number is wrong. Undo, or ask for a hint.
puzzle-either-way = Tap a dot to write { $next }, or tap { $chosen } again to write { $other }.
puzzle-one-way = Tap a dot to write { $next }, or tap any number to work from there.
puzzle-filled-in = This is the solution. Some of its numbers were filled in for you.
puzzle-was-shown = The solution has been shown, so this puzzle earns no result.
puzzle-borrowed = Some numbers came in a link. To earn a result, choose Restart under More.
# $score is "Solved in 4:07, with 2 hints."
puzzle-result-stands = Your result stands. { $score }
puzzle-copy-result = Copy result
puzzle-result-copied = Result copied
# Three lines, to send to a friend.
puzzle-result =
    Knight's Tour: { $title }
    { $score }
    { $link }
result-timed =
    { $hints ->
        [0] Solved in { $time }, with no hints.
        [one] Solved in { $time }, with { $hints } hint.
       *[other] Solved in { $time }, with { $hints } hints.
    }
result-untimed = Solved.
# How many days running the daily puzzle has been solved.
result-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }

## A puzzle's hints

# A number and the square that it is on: "7 on c4".
hint-place = { $step } on { $square }
# $route is the squares so far.
hint-route = { $route }–{ $next }
hint-one-move = Step { $step } must be a knight's move from { $from }. Only { $square } is free.
hint-between = Step { $step } must be a knight's move from { $from } and from { $to }. Only { $square } is free.
# $from and $other are squares. $joined is "7 on c4".
hint-corner = The square { $square } needs a way in and a way out, and it has only { $from } and { $other }. So it joins { $joined }, as step { $step }.
hint-two-exits = The square { $square } needs a way in and a way out, and only { $from } and { $other } are left. So it joins { $joined }, as step { $step }.
# $from and $to are like "7 on c4". $moves is 3 or 4. $routes lists $count routes.
hint-routes =
    { $count ->
        [one] From { $from } to { $to } is { $moves } moves. The only free route is { $routes }, so step { $step } is on { $square }.
       *[other] From { $from } to { $to } is { $moves } moves. The only free routes are { $routes }. Each puts step { $step } on { $square }.
    }
hint-hemmed-in = The square { $square } has no free neighbour, so it lies between two numbers. Of those around it, only { $before } and { $after } are two apart, so it is step { $step }.
# $open is a list like "13 on b6 and 15 on b2".
hint-only-open = The square { $square } has one free neighbour, so it must join a number. Only { $open } can still be joined, so it is step { $step }.
# $steps is like "4 or 6". $objections is one or more of the next message.
hint-only-step = The square { $square } has one free neighbour, so it must join a number, as step { $steps }. { $objections } So it is step { $step }.
# Why the square cannot be this step. $goal is another number.
hint-objection =
    { $moves ->
        [1] As { $step } it is no knight's move from { $goal }.
       *[other] As { $step } it has no route to { $goal } in { $moves } moves.
    }
mistake-heading = A mistake
mistake-plain = Step { $step } cannot be on { $square }: no tour through the clues has it there.
mistake-dead-end = Step { $step } cannot be on { $square }: the knight could not both enter and leave { $stranded }.
mistake-no-route = Step { $step } cannot be on { $square }: no free route leads from { $from } to { $to } in { $moves } moves.
mistake-others =
    { $others ->
        [1] One more number is wrong.
       *[other] { $others } more numbers are wrong.
    }
mistake-erase =
    { $count ->
        [1] Erase the wrong number
       *[other] Erase the { $count } wrong numbers
    }

## Free play

game-aim = Visit every square once
game-begin = Tap a square to begin, and move as a knight does.
game-begin-on = Tap { $start } to begin. Reach each numbered square on that step.
game-begin-marked = Tap a square with a green corner to begin. No tour starts on the others.
game-tap = Tap a marked square.
game-progress =
    { $all ->
        [one] { $made } of { $all } square
       *[other] { $made } of { $all } squares
    }
game-complete = The tour is complete. Restart, or undo, to play on.
game-ended = The path has reached its end, { $end }.
game-hole = { $square } is a hole.
game-visited = { $square } is already visited. Undo, or the slider, goes back to it.
game-no-leap = { $square } is not a knight's move from { $here }: go two one way, one across.
game-pinned = Step { $step } must be on { $square }.
game-must-close = The tour must close, and { $square } is no knight's move from the start.
game-no-tour = No tour here
game-stuck = No moves left
game-stuck-after = The knight is stuck after { $made } of { $all } squares.
game-too-long = This game has grown too long to link or save.
game-no-symmetry = A game need not be symmetric.
game-restarted = Undo brings your moves back.
game-is-new = This is a new game. Undo returns to your { $size } one.
game-rule-takes-back =
    { $steps ->
        [one] That rule takes back { $steps } step.
       *[other] That rule takes back { $steps } steps.
    }
game-won = Well played!
game-finished = Finished!
game-whole = A finished tour
game-whole-detail =
    { $is_closed ->
        [yes] This is a closed tour. Undo, or use the slider, to play on from earlier.
       *[no] This is an open tour. Undo, or use the slider, to play on from earlier.
    }
# It is $hints in the next three messages.
game-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
game-made =
    { $is_closed ->
        [yes] You made a closed tour, with { $hints }.
       *[no] You made an open tour, with { $hints }.
    }
game-completed =
    { $is_closed ->
        [yes] You finished a closed tour, with { $hints }.
       *[no] You finished an open tour, with { $hints }.
    }
game-by-solver =
    { $is_closed ->
        [yes] This is a closed tour
       *[no] This is an open tour
    }, with { $hints } and { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } by the solver.
# $steps is 2 or more.
game-given = The first { $steps } steps were given.
coach-thinking = Thinking…
coach-yes = This can still be finished. Tap a marked square.
coach-lost = This cannot be finished
coach-unknown = It is not known whether this can be finished: the search stopped.
coach-rescue = Back to the last good position
# $reason is whole sentences.
coach-bad-start = No tour starts on { $start }. { $reason }
coach-try = Try { $square }: it leads to a full tour.
coach-pinned = Step { $step } is pinned to { $square }.
coach-corner-start = Only two moves touch { $square }, so it is hard to fit in later.
coach-only-move = It is the only legal move.
coach-last-way =
    { $is_corner ->
        [yes] The corner { $square } has one way left, { $exit }. Go to { $square } now, or it can only be the last square.
       *[no] The square { $square } has one way left, { $exit }. Go to { $square } now, or it can only be the last square.
    }
# An exit is an unvisited square a move away. $exits is 2 or more.
coach-fewest-exits =
    { $is_tied ->
        [yes] No move has fewer exits than { $square }, which has { $exits }. Take such squares before they are cut off.
       *[no] Of your moves, { $square } has the fewest exits, { $exits }. Take such squares before they are cut off.
    }

## Free play on a board with no tour. The score is the number of squares in its longest path.

target-proven =
    { $is_closed ->
        [yes] The longest loop has { $length } of the { $all } squares. That is the score to reach.
       *[no] The longest path has { $length } of the { $all } squares. That is the score to reach.
    }
target-found =
    { $is_closed ->
        [yes] The longest loop found has { $length } of the { $all } squares. That is the score to reach.
       *[no] The longest path found has { $length } of the { $all } squares. That is the score to reach.
    }
target-progress = { $made } of the { $length } to reach
target-yes = The score can still be reached. Tap a marked square.
target-try = Try { $square }: it keeps the score in reach.
target-unknown = It is not known whether the score can still be reached: the search stopped.
target-lost = The score is out of reach
target-lost-why =
    { $is_closed ->
        [yes] No loop of { $length } squares begins with these moves.
       *[no] No path of { $length } squares begins with these moves.
    }
target-stuck-after = The knight is stuck after { $made } of the { $length } squares to reach.
target-bad-start = The score cannot be reached from { $start }.
target-reached = The score is reached
# In these two, $hints is like "2 hints".
target-made = You reached the score with { $hints }.
target-by-solver =
    { $steps ->
        [one] It took { $hints } and { $steps } step by the solver.
       *[other] It took { $hints } and { $steps } steps by the solver.
    }

## Worksheets

# The next five are printed.
worksheet-heading = Knight's tour puzzles
# Before a line for the pupil's name.
worksheet-name = Name
worksheet-rule = Number the empty squares so that each number is a knight's move from the one before: two squares one way, and one across. The first and last numbers are given. A knight may leap over the black squares, but not land on them. Each puzzle has one solution, and needs no guessing.
worksheet-answers = Answers
worksheet-page = Page { $number } of { $count }
# The rule for a text file, which has . for an empty square and # for a hole.
worksheet-rule-in-text = Replace each dot with a number, so that each number is a knight's move from the one before: two squares one way, and one across. The first and last numbers are given. A knight may leap over a #, but not land on it. Each puzzle has one solution, and needs no guessing.
worksheet-title = Worksheet
worksheet-choice = On paper
worksheet-aside = Puzzles for a class, with answers
worksheet-make = Make a worksheet
worksheet-summary =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } of A4 or Letter. Its link gives the same sheet again.
worksheet-failed = The worksheet could not be made. Print tries again.
worksheet-level = Level
worksheet-count = Number of puzzles
worksheet-count-refused = "{ $text }" is not a number of puzzles from { $first } to { $last }.
worksheet-per-page = Puzzles to a page
worksheet-has-answers = Answer sheet
worksheet-print = Print
worksheet-other = Other puzzles
worksheet-earlier = Previous page
worksheet-later = Next page
worksheet-link-gives = Gives these same puzzles for good, without their answers.
worksheet-link-gives-answers = Gives these same puzzles for good, with their answer sheet.
worksheet-link-copied-answers = Link copied, with the answer sheet
# $key and $value are from a link.
worksheet-link-count = "{ $value }" is not a value for { $key }: write a number of puzzles from 1 to { $most }.

## The puzzle command

# $title is like "Easy puzzle 7".
puzzle-written = { $title }: number the squares { $first } to { $last }, each a knight's move from the one before.
puzzle-answer-written = { $title }: the only solution.
worksheet-no-png = A worksheet has pages, and a PNG has none. Write it as SVG.
worksheet-written =
    { $count ->
        [one] { $count } puzzle. The same command with --answer writes its answer.
       *[other] { $count } puzzles. The same command with --answer writes their answers.
    }
worksheet-answers-written =
    { $count ->
        [one] The answer to { $count } puzzle.
       *[other] The answers to { $count } puzzles.
    }

## The Play tab

play-title = Play
play-title-free = Playing { $size }
play-heading = Play a knight's tour
play-aim = Visit every square once, by knight's moves.
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-erase = Erase
play-next = Next puzzle
play-all-games = All games
play-more = More
play-coach = Coach
play-coach-hint = Says after each move whether the tour can still be finished
play-finish = Finish for me
play-restart = Restart
# Copies a link to the board and its rules, without the player's moves.
play-copy-blank = Copy puzzle
play-plain-board = Plain board
play-onward-counts = Onward counts
play-onward-counts-hint = Shows on each legal move how many moves lead on from it
play-replay = Replay and export
play-skip = Skip this puzzle
play-seed = Go to puzzle number
play-puzzles = Puzzles
play-puzzles-aside = One solution, and no guessing
play-by-level = A puzzle by level
play-free = Free play
play-free-aside = Any board, with a coach
play-free-on = Free play on { $size }
daily-today = Today's puzzle
daily-waits = Today's puzzle is waiting
daily-new = The same for everyone, and new at midnight.
daily-begun = You have begun it.
# Under a level's name.
best-time =
    { $hints ->
        [0] Best { $time }
        [one] Best { $time }, { $hints } hint
       *[other] Best { $time }, { $hints } hints
    }
best-count = { $count } solved
best-none = None solved yet

## Saved games

listing-unfinished = Unfinished games
listing-finished = Finished games ({ $count })
listing-older = Older games ({ $count })
listing-free = { $size }, { $made } of { $all } squares
# The next eight are details of a game, in a list with commas.
listing-span = { $first } to { $last }
listing-on = on { $square }
listing-closed = closed
listing-to-redo =
    { $steps ->
        [one] { $steps } step to redo
       *[other] { $steps } steps to redo
    }
listing-holes =
    { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }
listing-pins =
    { $pins ->
        [one] { $pins } pin
       *[other] { $pins } pins
    }
listing-left =
    { $left ->
        [one] { $left } square left
       *[other] { $left } squares left
    }
listing-number = game { $number }
listing-resume = Resume { $game }
listing-open = Open { $game }
listing-restore = Restore { $game }
listing-forget = Forget { $game }
listing-forgotten = Removed from your games
saves-full = This browser's storage is full, so your latest moves are not saved. Forget some games to make room, or save them to a file.
saves-make-room = Choose games to forget
saves-blocked = This browser is not saving games or settings. The link still holds your board.
saves-set-aside =
    { $count ->
        [1] One save is damaged, or from a newer release. It is set aside unchanged, and goes into the file.
       *[other] { $count } saves are damaged, or from a newer release. They are set aside unchanged, and go into the file.
    }
backup-heading = Keep your games
backup-aside = Games, results and settings stay in this browser. A file keeps them safe, or takes them to another device.
backup-save = Save to a file
backup-open = Open saved games
backup-unreadable = This is not a file of saved games, or it is damaged. Nothing has changed.
backup-newer = These games were saved by a newer release. Reload the page, and open the file again.
backup-opened =
    Added { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $results ->
        [one] { $results } result
       *[other] { $results } results
    }.
backup-unread =
    { $count ->
        [1] One save in the file could not be read.
       *[other] { $count } saves in the file could not be read.
    }

## Checking a text

text-empty = The text is empty.
text-not-text = This is a picture or another kind of file, not a tour written as text.
text-no-tour = No tour was found in the text: give a grid of step numbers, square names like a1 b3, pairs like (0,0) (1,2), or a link.
text-ragged = The grid's rows differ: line { $line } has a row of { $found }, next to rows of { $expected }.
text-damaged = Line { $line } of the table lacks a number, so the list is not judged.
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
text-tour-not-read = Tour { $number } cannot be checked: only the first { $count } tours of a text are read.
text-does-not-fit = The squares need a board of at least { $needed }, and do not fit on { $size }.

## How a text was read: phrases that are joined by commas. $first is 0 or 1.

read-grid = { $size } grid, counted from { $first }
read-names = list of square names on { $size }
read-pairs = list of pairs on { $size }, { $order } from { $first }
read-numbers = list of square numbers on { $size }, from { $first }
# Each cell holds the number of the square that comes next.
read-successors = successors on { $size }, with the squares numbered from { $first }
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
cause-edges-shunned = A bounds check is probably too strict, as > 0 or < N − 1 would be: the knight never moves to one outer row and one outer column.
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
# The flag and its value stay as they are.
check-nothing-written = Nothing was written: of a text with faults, only --format json gives a result.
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
mark-rightly-none = The file holds no tour, and the assignment is proven to have none. The file begins "{ $beginning }".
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

## Longest paths and shapes

longest-searching = Looking for the longest path
longest-with-pins = A longest path cannot keep pins, since its steps are not a tour's. Remove the pins to see it.
shape-empty = The picture is blank: nothing in it stands out from its background.
shape-damaged = The picture cannot be read: it is damaged, or of a kind that is not known.
shape-too-many-pixels = The picture is too large, at { $width } by { $height } pixels. The limit is 10,000 a side and { $most } in all.
shape-too-many-squares = The shape would make too large a board. The limit is 10,000 squares a side and { $most } in all.
longest-possible = { $closed ->
    [yes] This loop has { $length } of the { $squares } squares, and is the longest possible.
   *[no] This path has { $length } of the { $squares } squares, and is the longest possible.
  }
longest-found = { $closed ->
    [yes] This loop has { $length } of the { $squares } squares. It is the longest found; none has more than { $most }.
   *[no] This path has { $length } of the { $squares } squares. It is the longest found; none has more than { $most }.
  }
longest-no-path = { $closed ->
    [yes] There is no shorter loop either.
   *[no] There is no shorter path either.
  }
longest-not-found = No shorter path was found in the time.
square-missed = missed by the path
solve-no-tour = No tour. { $reason }
solve-bug = Unknown: a tour failed the final check, which is a bug. { $fault }
flag-picture-read = The picture was read as a { $size } board, whose squares are its dark parts.
longest-crosses = { $missed ->
    [one] A cross marks the square that it misses.
   *[other] Crosses mark the { $missed } squares that it misses.
  }
longest-cut = { $missed ->
    [one] Make the missed square a hole
   *[other] Make the missed squares holes
  }
shape-too-many-bytes = The picture's file is too large. The limit is { $most } MB.
shape-no-path = The shape is too small for a knight. Choose more squares.
shape-no-word = Type a word or an emoji first.
# The label of a text field.
shape-word = A word or an emoji
# The button that makes a board of the word.
shape-draw = Draw
shape-open-picture = Use a picture…
shape-fineness = How fine
shape-rows = { $rows } squares high
# Swaps a picture's figure and its background.
shape-invert = Invert
shape-working = Tracing the shape
shape-left-out = { $count ->
    [0] The tour covers the whole shape.
    [one] One square of the shape was left out, so that it has a tour.
   *[other] { $count } squares of the shape were left out, so that it has a tour.
  }
rearrange-title = Reverse, turn or mirror
# Buttons. Each changes the tour on the board.
rearrange-reverse = Reverse
rearrange-turn = Turn
rearrange-mirror = Mirror
rearrange-begin = Begin elsewhere
rearrange-click = Click a square, and the same loop will be numbered from there.

## The page around the board

page-name = Knight's Tour
# This and the name stay on one line each, where the start script reads them.
page-loading = Setting up the board…
page-tabs = Mode
page-tab-solve = Solve
# The four tabs share a phone's width, so each is one short word.
page-tab-check = Check
# What a screen reader calls the same tab.
page-tab-check-in-full = Check your own tour
page-tab-watch = Watch
# To play a game.
page-tab-play = Play
page-help = Help
page-share = Share or export
page-copy-link = Copy link
page-close = Close
page-dismiss = Dismiss
page-undo = Undo

page-intro = A knight's tour visits every square once, by knight's moves.
page-intro-check = Check a tour of your own. Paste it, or drop a file, here or anywhere on the page.
page-intro-watch = Watch a textbook method search for a tour.
page-prompt-click = Click any square to start there.
page-prompt-tap = Tap any square to start there.
page-prompt-end = { $touch ->
    [yes] Tap the square to end on.
   *[no] Click the square to end on.
}
page-prompt-holes = { $touch ->
    [yes] Tap or drag to cut or fill holes.
   *[no] Click or drag to cut or fill holes.
}
page-prompt-pin = { $touch ->
    [yes] Tap the square for step { $step }.
   *[no] Click the square for step { $step }.
}

## The size and the style

page-width = Width
page-height = Height
page-quick-sizes = Quick sizes
# Of a tour: it makes a loop.
page-closed = Closed
page-closed-hint = A closed tour ends a knight's move from its start, so it makes a loop.
page-shapes = Shapes
# A button that fills every hole.
page-no-holes = No holes
page-shape-cross = Cross
page-shape-diamond = Diamond
page-shape-ring = Ring
page-style = Style
page-style-spiral = Spiral
page-style-random = Random
page-style-star = Star
page-style-few-turns = Few turns
page-style-few-crossings = Few crossings
page-another-tour = Another tour

## The verdict

page-verdict = Verdict
page-faults = Faults
# Changes to the question that give it a tour.
page-fixes = Fixes
page-green-corners = { $exact ->
    [yes] A green corner marks each start that works.
   *[no] A green corner marks each start not ruled out.
}

## The sections that unfold

page-conditions = Conditions
page-tools = What a click sets
# The next four are nouns: what a click on the board sets.
page-tool-start = Start
page-tool-end = End
page-tool-holes = Holes
# A pin fixes one step to one square.
page-tool-pins = Pins
page-start-square = Start square
page-end-square = End square
# In an empty field: any square will do.
page-any-square = any
page-step-to-pin = Step to pin
page-symmetry = Symmetry
page-no-symmetry = None
page-quarter-turn = Quarter turn
page-half-turn = Half turn
page-left-right = Left-right mirror
page-top-bottom = Top-bottom mirror
# Mirrors too. The choices of a list must fit a phone, in about 24 letters.
page-falling-diagonal = Falling diagonal mirror
page-rising-diagonal = Rising diagonal mirror
page-clear-all = Clear all
page-pin = Step { $step } on { $square }
page-remove-pin = Remove pin { $step }:{ $square }
page-more-pins = { $unlisted ->
    [one] And { $unlisted } more pin.
   *[other] And { $unlisted } more pins.
}
page-facts = Facts and counting
page-facts-working = Working out the facts
page-facts-failed = The facts of this tour could not be worked out.
page-facts-no-tour = There is no tour on the board to describe.
page-counting = Counting
page-counting-limits = Boards up to 7x7, and narrow strips, can be counted.
page-stop-counting = Stop
page-gallery = Gallery

## The Check tab

page-your-tour = Your tour
page-your-tour-placeholder = A grid of step numbers, a list of squares, a link, or a drawing of a board
page-check = Check
page-open-file = Open a file

## The board, playback and the View menu

page-board = Board
page-board-picture = Picture of a board
# At the start of the bar of colours under a large board.
page-first-step = step { $step }
# To play an animation.
page-play = Play
page-pause = Pause
page-restart = Restart
page-step-back = Step back
page-step-forward = Step forward
# The slider that chooses a step of the tour.
page-step = Step
page-speed = Speed
# Steps a second.
page-rate = { $rate }/s
page-auto-speed = Auto
page-instant = Instant
page-full-speed = Full speed
page-zoom-in = Zoom in
page-zoom-out = Zoom out
# Shows the whole board.
page-fit = Fit
page-follow = Follow the knight
page-see-moves = See the moves
# A noun: the menu of how the board is shown.
page-view = View
# A noun: the board's appearance.
page-look = Look
page-look-auto = Auto
page-look-board = Board
page-look-line = Line
page-look-ink = Ink
page-numbers = Numbers
page-path = Path
# Numbers the steps from 0.
page-from-zero = From zero
# How squares are named.
page-axes = Axes
page-axes-chess = Chess: e4
page-axes-row-col = Row, column
page-axes-x-y = x, y
page-go-to = Go to a step or square
page-go-to-example = 12, or { $square }
# A verb: shows the board in full screen.
page-present = Present

## The key to the marks

page-mark-start = The start
page-mark-end = The end
page-mark-pin = A step that is pinned, or a clue
page-mark-fault = Where the trouble lies
page-mark-move = A legal move
page-mark-hint = A hint
page-mark-onward = Has 3 onward moves
page-mark-next = The next move
page-mark-tried = Already tried
page-mark-retreat = Just taken back

## Help

help-rules = A knight moves two squares one way and one across. A tour lands on every square exactly once. It is closed if it ends a move from its start, and so makes a loop.
help-solve = Finds a tour from the square you choose, or proves that there is none.
help-check = Reads what your own program printed, and says whether it is a tour or where it goes wrong.
help-watch = Runs backtracking or Warnsdorff's rule a step at a time, and says why each move is made.
help-play = Puzzles to reason out, a new one every day, and free play with a coach. In a puzzle, choose a number and then a dot to write the next. Choose it again to count the other way.
help-marks = Marks
help-colours = The path runs from blue at the first step to orange at the last.
# Of the keyboard.
help-keys = Keys
help-key-arrows = Arrows
help-key-enter = Enter
help-key-delete = Delete
help-key-home-end = Home, End
help-key-shift-arrows = Shift + arrows
help-key-control = Ctrl + { $letter }
help-key-space = Space
help-move = On the board, move between squares
help-choose = On the board, choose the square
help-erase = In a puzzle, erase the square
help-step = Off the board, step through the tour
help-first-or-last = Off the board, the first or last step
# To move the view sideways, up or down.
help-pan = Pan
help-paste = Check a pasted tour
help-play-or-pause = Play or pause
help-zoom = Zoom
help-fit = Fit the board
help-this = This help
help-single-keys = Single-key shortcuts (the last five)
