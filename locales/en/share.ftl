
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
