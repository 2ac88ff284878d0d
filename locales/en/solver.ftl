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
    }, so no tour can make up a difference of more than one.
proof-colours-unequal = This board has { $dark ->
    [one] { $dark } dark square
   *[other] { $dark } dark squares
    } and { $light ->
    [one] { $light } light square
   *[other] { $light } light squares
    }, so a closed tour needs as many of one as of the other.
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
