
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
