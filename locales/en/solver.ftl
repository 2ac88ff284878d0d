## Work in progress

activity-checking = Checking the question
activity-walking = Walking the board
activity-mending = Mending the walk
activity-searching = Searching
activity-choosing-another = Choosing another tour
activity-laying-pattern = Laying the pattern
activity-joining-loops = Joining the loops
activity-smoothing = Smoothing the tour
activity-improving = Improving
activity-counting = Counting
activity-writing = Writing

## Questions, and why they have no tour

