name: puzzles and mysteries
keywords: [
  riddle, whodunit, brain teaser, logic puzzle, detective, murder mystery, escape room, crossword, sudoku, sherlock
  ]
hints: [
  puzzle, mystery, clue, solve, suspect, deduce, alibi, cipher, culprit
  ]
