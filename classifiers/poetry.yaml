name: poetry and plays
keywords: [
  poem, poetry, sonnet, haiku, limerick, shakespeare, soliloquy, playwright, iambic pentameter, poet, macbeth
  ]
hints: [
  rhyme, verse, theatre, theater, stanza, tragedy, stage, monologue, hamlet, ode
  ]
examples:
  - write me a poem about the sea
  - compose a sonnet for my love
  - what is Hamlet about
  - what rhymes with heart
  - help me write a scene for a stage play
  - explain iambic pentameter
  - a few lines of verse for an anniversary
  - which monologue should I do for an audition
  - what makes a great tragedy
  - why do Romeo and Juliet die
  - write a haiku about autumn
  - who are the greatest poets
  - how do I write better dialogue for the theatre
  - what does this stanza mean
  - summarize Othello or King Lear
  - say it like Shakespeare would
  - write a rhyming toast
  - what is a metaphor in a poem
