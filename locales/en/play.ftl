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
hint-hemmed-in = The square { $square } has no free neighbour, so it lies between two numbers. Only { $before } and { $after } are two apart, so it is step { $step }.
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
        [yes] The corner { $square } has one way left, { $exit }. Go there now, or it can only be the last square.
       *[no] The square { $square } has one way left, { $exit }. Go there now, or it can only be the last square.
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

