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
order-uneven = There are { $rows } numbers for rows and { $columns } for columns. Each list needs 8.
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
