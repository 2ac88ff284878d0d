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
