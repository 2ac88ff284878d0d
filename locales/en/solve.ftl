## The Solve tab

