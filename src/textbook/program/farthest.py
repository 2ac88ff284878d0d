def from_centre(square):
    row, column = square
    return (2 * row + 1 - ROWS) ** 2 + (2 * column + 1 - COLUMNS) ** 2
