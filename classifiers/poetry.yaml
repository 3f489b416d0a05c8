name: poetry and plays
keywords: [
  poem, poetry, sonnet, haiku, limerick, shakespeare, soliloquy, playwright, iambic pentameter, poet, macbeth,
  villanelle, couplet, quatrain, blank verse, free verse, othello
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
  - write some verses for my mum's birthday
  - a limerick about a penguin please
  - what does to be or not to be mean
  - insult me in Elizabethan English
  - help me with the meter of this line
  - what's a good love poem to read at a wedding
  - explain The Tempest
  - who's the villain in Othello
  - how do I write free verse
  - what is Emily Dickinson's best work
  - turn this into a couplet
  - what words rhyme with moon
  - an ode to my old sofa
  - how do I memorise lines for a play
  - what's the difference between a simile and a metaphor
  - analyse Ozymandias for me
  - what does wherefore art thou mean
  - how do I structure a three act play
  - write a ballad about a sailor
  - what was the Globe like
  - give me a dramatic speech about losing the remote
  - what's a good poem about grief or the seasons to study
  - how do I start doing spoken word
  - is Much Ado a comedy
  - make this sound poetic
  - what is The Raven about
  - acrostic for the name Anna
  - tips for directing A Midsummer Night's Dream
  - what are Keats and Wordsworth known for
  - how many syllables in a tanka
  - thee, thou and thy, how do I use them
  - pen me a few romantic lines
  - what's enjambment
  - why is Julius Caesar a tragedy
  - write a roses are red for my friend
  - how should I play Juliet
  - who wrote the Odyssey and what's an epic
  - did the Bard really write his plays
  - write four lines about my cat in the style of the bard
  - whats the deal with lady macbeth
  - i need a rhyme for silver
  - how is a villanelle structured
  - Could you compose something romantic in verse for my wife?
  - which of the comedies is best to see on stage first
  - whats the road not taken actually about
