name: puzzles and mysteries
keywords: [
  riddle, whodunit, brain teaser, logic puzzle, detective, murder mystery, escape room, crossword, sudoku, sherlock,
  cold case, jack the ripper, caesar cipher, lateral thinking, whodunnit, brainteaser, puzzle for me, me a puzzle,
  sleuth, holmes, moriarty, baker street, baskerville, conan doyle, poirot, marple, agatha christie, columbo,
  nancy drew, locked room, red herring, unsolved, mystery novel, mystery story, crime scene, cryptic clue, cryptogram,
  anagram, cipher, morse code, secret code, coded message, deductive reasoning, powers of deduction, zodiac killer,
  db cooper, d b cooper, bermuda triangle, roanoke, dyatlov, voynich, mary celeste, mind palace, knights and knaves,
  rebus, who stole, who took my, who ate my, solve the case, crack the case, solve a mystery, solve this mystery,
  scavenger hunt, cluedo, black dahlia, who killed, whos the killer, who did it
  ]
hints: [
  puzzle, mystery, clue, solve, suspect, deduce, alibi, cipher, culprit, watson, deduction, vanished, mysterious,
  mysteriously, investigate, footprint, fingerprint, motive, decode, enigma, stump, missing, trace, thief, what am i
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
  - stump me
  - got any good riddles for kids
  - what walks on four legs in the morning and three in the evening
  - the more you take the more you leave behind, what am I
  - three boxes are all mislabeled, how do you fix them with one pick
  - a man is found dead in a field with an unopened package, explain
  - help me figure out who ate my yogurt
  - what can you deduce about me from my shoes
  - how do I become more observant
  - what happened to the Mary Celeste
  - who was the Zodiac or D B Cooper
  - how do fingerprints and footprints solve a case
  - I need clues for a treasure hunt
  - write a mini whodunit for me to solve
  - how do I plant red herrings in my detective story
  - what's the trick to cryptic crosswords
  - how do I get a fox, a goose and grain across the river
  - what does this coded message say
  - tips for beating an escape room
  - how would Holmes solve this
  - what's the best Agatha Christie twist
  - someone left an anonymous note on my desk, how do I work out who
  - how do you spot a liar from small details
  - give me a case to crack
  - twelve coins and one is fake, three weighings
  - what's the difference between deduction and induction for a sleuth
  - things keep moving in my garden overnight, help me investigate
  - how do I build a mind palace
  - what happened to Amelia Earhart
  - I speak without a mouth and hear without ears
  - test my wits
  - what's the Voynich manuscript
  - the butler, the maid or the heir, who had the motive
  - any famous cold cases
  - how do investigators piece together a timeline
  - a tricky enigma please
  - my parcel vanished from the porch and there's one muddy footprint
  - how do I solve a hard sudoku
  - my wallet disappeared from my desk, help me reason out where it went
  - hit me with your hardest riddle
  - the cookies disappeared and only three people were home. help me work out who
  - what has a neck but no head
  - how do detectives notice so much about strangers
  - who was jack the ripper really
  - I need a lateral thinking puzzle for a long car ride
  - can you decode this, its a caesar shift i think
  - what has rivers but no water and forests but no trees
  - what has hands but can't clap
  - what can you catch but never throw
  - I'm tall when I'm young and short when I'm old, what am I
  - what belongs to you but others use it more
  - what gets bigger the more you take away
  - how did Holmes work out where Watson had been
  - my gnome keeps moving and nobody admits it, help me solve it
  - something went missing from the office, who is the likeliest suspect
  - three switches and one bulb upstairs, how do you tell which
  - two fathers and two sons catch three fish, how
  - how can I read people like a detective
  - give me something tricky to work out
  - a man takes the lift to the seventh floor and walks the rest, why
  - how do I hide the killer in my mystery plot
  - what has an eye but cannot see
  - what has a bed but never sleeps
  - what has a mouth but never eats
  - what has towns but no people
  - someone keeps leaving odd things at my door, any theories
  - what would Miss Marple make of this
  - how did Sherlock guess where Watson had served
