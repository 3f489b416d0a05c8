name: poetry and plays
keywords: [
  poem, poetry, sonnet, haiku, limerick, shakespeare, soliloquy, playwright, iambic pentameter, poet, macbeth,
  villanelle, couplet, quatrain, blank verse, free verse, othello, poetic, ode to, elegy, sestina, acrostic, tanka,
  enjambment, alliteration, assonance, caesura, iambic, trochee, pentameter, rhyme scheme, rhymes with, rhyme for,
  stanza, spoken word, shakespearean, elizabethan, the bard, king lear, romeo and juliet, midsummer night,
  twelfth night, much ado, merchant of venice, taming of the shrew, the tempest, ophelia, iago, falstaff, mercutio,
  shylock, prospero, keats, wordsworth, coleridge, lord byron, percy shelley, william blake, tennyson, yeats, auden,
  ts eliot, t s eliot, whitman, emily dickinson, robert frost, sylvia plath, mary oliver, maya angelou,
  langston hughes, neruda, rumi, rilke, bukowski, rupi kaur, ee cummings, seamus heaney, john donne, chaucer, basho,
  sappho, allan poe, iliad, beowulf, paradise lost, dantes inferno, ozymandias, marlowe, chekhov, ibsen, sophocles,
  euripides, moliere, godot, stage play, one act play, greek tragedy, dramatic irony, pantoum, ghazal, larkin,
  the waste land, oberon, titania, polonius, hamlet soliloquy
  ]
hints: [
  rhyme, verse, theatre, theater, stanza, tragedy, stage, monologue, hamlet, ode, metaphor, simile, syllable, ballad,
  rhyming, lines, romeo, juliet, dickinson, plath, poe, audition, thou, thee
  ]
except: [
  poetic justice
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
  - which poets should I read next
  - why does Hamlet take so long to act
  - write a few rhyming lines for a retirement card
  - what's the best Shakespeare play to start with
  - give me feedback on my verses
  - who are the witches in the Scottish play
  - rewrite my text in old fashioned thee and thou
  - write something lyrical about the rain
  - how do I make my lines flow and scan
  - what happens in act three of the play
  - is Shylock a villain or a victim
  - why should we pity Lear
  - what did Auden write
