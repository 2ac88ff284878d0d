## Watching a search

