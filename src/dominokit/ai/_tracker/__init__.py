"""Following a match that the library did not deal, by playing each move on a deal that fits."""
