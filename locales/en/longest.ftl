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
