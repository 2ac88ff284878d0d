## Puzzles and games

