def split_mix(number):
    number = (number + 0x9E3779B97F4A7C15) % 2**64
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    number = (number ^ number >> 27) * 0x94D049BB133111EB % 2**64
    return number ^ number >> 31


def draw(square):
    row, column = square
    return split_mix(split_mix(SEED << 32 | len(path) + 1) ^ (row * COLUMNS + column)) % 2**32
