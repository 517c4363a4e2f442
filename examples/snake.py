# Cobrinha in Python: of the steps that are safe right now, take the one nearest the apple.
# Watch it:  recreio play snake --bot examples/snake.py
# To do better: count the free cells that each step can reach, and avoid the dead ends.

# How far each move goes to the right, and down.
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def bot(view):
    width = view["setup"]["width"]
    height = view["setup"]["height"]
    head_x, head_y = place_of(view["body"][0], width)
    apple_x, apple_y = place_of(view["apple"], width)
    # The tail moves on in the same step, so its cell is safe.
    blocked = view["walls"] + view["body"][:-1]

    best_move = "U"
    best_distance = width + height
    for move, (right, down) in STEPS.items():
        x = head_x + right
        y = head_y + down
        is_inside = 0 <= x < width and 0 <= y < height
        is_safe = is_inside and y * width + x not in blocked
        distance = abs(apple_x - x) + abs(apple_y - y)
        if is_safe and distance < best_distance:
            best_move = move
            best_distance = distance
    return best_move


# Cells are numbered row by row, from 0 at the top left.
def place_of(cell, width):
    return cell % width, cell // width
