## Longest paths and shapes

