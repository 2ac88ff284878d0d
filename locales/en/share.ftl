## Sharing, pictures and printing

