## The page around the board

