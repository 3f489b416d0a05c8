name: poetry and plays
keywords: [
  poem, poetry, sonnet, haiku, limerick, shakespeare, soliloquy, playwright, iambic pentameter, poet, macbeth
  ]
hints: [
  rhyme, verse, theatre, theater, stanza, tragedy, stage, monologue, hamlet, ode
  ]
