steps = {square: step for step, square in enumerate(path, FIRST_STEP)}
width = len(str(len(SQUARES)))
for row in range(ROWS):
    squares = [(row, column) for column in range(COLUMNS)]
    cells = [steps.get(square, "#" if square in HOLES else ".") for square in squares]
    print(*(f"{cell:>{width}}" for cell in cells))
print(f"tour: {found}, placements: {placements:,}, backtracks: {backtracks:,}")
