## Counting, styles and links

