## Links. $key is a key of a link, and $value what the link gives for it.

link-damaged = The link is damaged: it was cut short or altered. Ask for it again, or for a file.
link-newer = The link needs a newer version of Knight's Tour, unless it was altered.
link-not-a-link = This is not a knight's tour link: one looks like #size=8x8&start=a1.
link-no-tour = The link does not carry a tour.
link-bad-choice = "{ $value }" is not a value for { $key }: write { $names }.
link-bad-number = "{ $value }" is not a value for { $key }: write a whole number up to { $most }.
link-bad-long-number = "{ $value }" is not a value for { $key }: write a whole number.
link-bad-code = "{ $value }" is not a value for { $key }: write it as it was made, for the same size.
link-repeated = The link gives two values for { $key }.

## Historic tours, each named after its author

gallery-title = { $name }, { $year }
gallery-caption = { $name }: { $remark }
# The book gives the tour's history, and not its moves.
gallery-history-source = { $source } (for the history)
gallery-adli = al-Adli
gallery-adli-remark = Closed, from a corner: 13 steps in the upper half, then 16 in the lower.
gallery-rudrata = Rudrata
gallery-rudrata-remark = Half a chessboard. Only one move, from { $from } to { $to }, joins the two inner rows.
gallery-de-moivre = De Moivre
gallery-de-moivre-remark = It circles the rim for 50 steps, entering the centre twice, and ends with 14 there.
gallery-euler-halves = Euler, half board by half board
gallery-euler-halves-remark = The lower half first, then the same path turned round: opposite squares differ by 32.
gallery-euler-small = Euler, 6x6
gallery-euler-small-remark = It turns on every square, and looks the same upside down: opposite squares differ by 18.
gallery-vandermonde = Vandermonde
gallery-vandermonde-remark = Four tangles: it stays in each quarter of the board for ten steps or more on end.
gallery-roget = Roget, half board by half board
gallery-roget-remark = The lower half first, then the upper, and each four steps keep to one quarter.
gallery-beverley = Beverley
# $first is the number of the first step, on which the sums depend.
gallery-beverley-remark = { $first ->
    [0] Every row and column sums to 252, and every half of one to 126.
   *[other] Every row and column sums to 260, and every half of one to 130.
}
gallery-wenzelides = Wenzelides
# $first is the number of the first step, on which the sums depend.
gallery-wenzelides-remark = { $first ->
    [0] Every row and column sums to 252, and it looks the same upside down.
   *[other] Every row and column sums to 260, and it looks the same upside down.
}
gallery-jaenisch = Jaenisch
# $first is the number of the first step, on which the sums depend.
gallery-jaenisch-remark = { $first ->
    [0] Closed, and every row and column sums to 252, though its lines have no symmetry.
   *[other] Closed, and every row and column sums to 260, though its lines have no symmetry.
}

## Counting and listing

count-too-large = This board has too many partial tours to count: try a smaller or narrower one.
# $source is an entry of the On-Line Encyclopedia of Integer Sequences.
count-published-closed = Published, not counted here: 8x8 has { $tours } closed tours, as loops with no start or direction ({ $source }).
count-published-open = Published, not counted here: 8x8 has { $tours } directed tours, from all starts together ({ $source }).
count-refused = Not counted. { $cause }
count-unknown = Unknown. { $cause }
# $fault says what is wrong with the path.
count-fault = The search made a path that is no tour, which is a bug: please report it. { $fault }
listing-so-far = { $tours ->
    [one] { $tours } tour
   *[other] { $tours } tours
}
listing-complete = { $tours ->
    [one] Listed { $tours } tour. There are no others.
   *[other] Listed { $tours } tours. There are no others.
}
listing-at-limit = { $tours ->
    [one] Listed { $tours } tour, which is the limit.
   *[other] Listed { $tours } tours, which is the limit.
}
# $limit is "the time limit of 10 s".
listing-stopped = { $tours ->
    [one] Unfinished: stopped at { $limit }, after { $tours } tour.
   *[other] Unfinished: stopped at { $limit }, after { $tours } tours.
}
listing-faulty = { $tours ->
    [one] Unfinished: stopped after { $tours } tour. { $cause }
   *[other] Unfinished: stopped after { $tours } tours. { $cause }
}
listing-none = No tour. { $reason }
listing-exhausted = Every possibility was tried.
listing-no-pictures = A list holds no pictures: use grid, moves, csv, json, link or none.

## Styles on the command line. $score is "812 turns", and $limit "the time limit of 10 s".

styling-no-room = It is a plain tour: the conditions left no room for the style { $style }.
styling-no-time = It is a plain tour: { $limit } came before the style { $style }.
styling-score = It has { $score }, the best found.
styling-stopped = It has { $score }, the best found within { $limit }.
styling-so-far = Best found: { $score }
styling-needs-score = --keep-improving needs --style few-turns or --style few-crossings.
styling-needs-solver = --keep-improving needs --method auto.
