SQUARES = {(row, column) for row in range(ROWS) for column in range(COLUMNS)} - HOLES
NEIGHBOURS = {
    (row, column): [(row + down, column + right) for down, right in LEAPS
                    if (row + down, column + right) in SQUARES]
    for row, column in SQUARES
}

path, visited = [], set()
placements = backtracks = 0


def place(square):
    global placements
    placements += 1
    path.append(square)
    visited.add(square)


def take_back(square):
    global backtracks
    backtracks += 1
    path.pop()
    visited.remove(square)


def free(square):
    return [to for to in NEIGHBOURS[square] if to not in visited]
