name: puzzles and mysteries
keywords: [
  riddle, whodunit, brain teaser, logic puzzle, detective, murder mystery, escape room, crossword, sudoku, sherlock
  ]
hints: [
  puzzle, mystery, clue, solve, suspect, deduce, alibi, cipher, culprit
  ]
examples:
  - give me a riddle
  - help me solve this logic puzzle
  - who do you think did it
  - how does a detective read clues
  - someone keeps taking my lunch and I want to find the culprit
  - how do I get better at deduction
  - plan a murder mystery party
  - what has keys but cannot open locks
  - help me crack this cipher
  - what's the greatest unsolved case
  - I'm stuck on a crossword clue
  - how would you investigate a locked room crime
  - a brain teaser to stump my friends
  - how can I tell if a suspect is lying
  - what gets wetter the more it dries
  - one guard always lies and one tells the truth
  - my ring vanished from a locked drawer, what happened
  - got a puzzle for me
  - what goes up but never comes down
