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
verdict-visited = { $steps } of { $squares } squares are visited.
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
review-box-changed = The box now holds another text. Press Check to read it.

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
