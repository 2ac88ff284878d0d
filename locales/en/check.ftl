## Checking a text

