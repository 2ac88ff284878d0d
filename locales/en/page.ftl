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

