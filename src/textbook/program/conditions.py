def start_is_allowed():
    if CLOSED and len(SQUARES) == 1:
        return False
    return all((step == 1) == (square == START) for step, square in PINS)


def may_reach(here, there, moves):
    down, right = abs(here[0] - there[0]), abs(here[1] - there[1])
    if moves == 1:
        return down * right == 2
    return max(down, right) <= 2 * moves and down + right <= 3 * moves and bool(free(there))


def allowed(here):
    if CLOSED and not free(START):
        return []
    wanted = set()
    for step, square in PINS:
        if step > len(path):
            if not may_reach(here, square, step - len(path)):
                return []
            if step == len(path) + 1:
                wanted = {step}
            break
    return [to for to in free(here) if {step for step, square in PINS if square == to} == wanted]
