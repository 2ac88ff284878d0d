## The Solve tab


## Squares that are typed. $text is what was typed.

typed-not-a-square = "{ $text }" is not a square: write it like e4, or as { $x_y ->
        [yes] (x,y)
       *[no] (row,col)
    }.
typed-off-board = "{ $text }" is off the { $size } board: rows and columns count from { $first }.

## A question in flags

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
