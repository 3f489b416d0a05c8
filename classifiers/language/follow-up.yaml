# Keywords lean on an earlier turn. Hints are words that open no topic of their own.
name: follow-ups
keywords: [
  cheaper, cheapest, pricier, better, best, bigger, smaller, lighter, closer, faster, nicer, stronger, fancier,
  healthier, one, ones, it, its, that, those, these, them, they, their, theirs, else, another, other, more, instead,
  which, what about, how about, and, why, how much, option, alternative, similar, worth, price, cost, budget, under,
  sure, go on, example, difference, either, anything, something, any, near me, nearby, there, pricey, too expensive,
  too much, the fees, for my
  ]
hints: [
  thanks, thank, thx, ok, okay, cool, nice, great, good, please, pls, yeah, "yes", "no", nah, hmm, lol, really,
  tell, maybe, just, bit, little, less, expensive, cheap, dollars, bucks, recommend, suggest, pick, choose, first,
  second, last, think, want, need, got, sounds, whats, thats, dont, im, does, will, not, available, long, open,
  size, color, free, different, idea, explain, detail, compare, pros, cons, actually, though, try, find, kids, two,
  tonight, weekend, buy, order, safe, wife, husband, mom, dad, friend
  ]
examples:
  - and a cheaper one?
  - what about something for kids
  - is it worth the money
  - how much does that cost
  - tell me more
  - any other options
  - which one would you pick
  - why that one
  - does it come in black
  - do they deliver
  - are they open on Sundays
  - is there one near me
  - what if I'm on a budget
  - anything a bit fancier
  - how does it compare with the others
  - what are the downsides
  - can I cancel it later
  - how do I sign up
  - does it have a free trial
  - how long does it last
  - is it any good
  - what size should I get
  - ok and for two people
  - what about next weekend
  - something less sweet
  - I've already tried that, what else
  - can you give me a few more
  - do they have a vegan version
  - is the battery good
  - where do I get it
  - and in Chicago?
  - what about for my dad
  - is that the newest version
  - does that work offline
  - what's their return policy
  - are they comfortable
  - can I bring my dog
  - do they have a student discount
  - make it shorter
  - is it easy to use
  - how do I get there
  - who makes it
  - when does it open
  - I can't stand that brand
  - I hate that place, somewhere else
  - I'm sick of them, what else is there
  - never again, they were awful
  - I had a bad experience with that company
  - that's too expensive for me
  - I can't afford that one, anything cheaper
  - no, I don't want that
  - is that one safe and reliable
  - that place sucks
  - I can't stand that store
  - I'm avoiding that company, what else
  - is that safe
  - is it safe
  - is that legit
  - are you sure
  - is that a good idea
  - is it reliable
  - will that work
  - is it hard to set up
  - does it hurt the battery
  - is that normal
  - what's the catch
  - how come
  - really?
  - which is better
  - what's the second best
  - anything closer
  - how about something smaller
  - do I need an account
  - is there a free version
  - can I get it today
  - how many do I need
  - what would you get
  - is it good for beginners
  - is it ok for kids
  - would that be enough
  - does it break easily
  - is it too late to book
  - what if it doesn't fit
  - can I get a refund
  - is there a fee
  - how do I pay for it
  - are they trustworthy
  - is it crowded
  - what time do they close
  - is it far
  - what else have they got
  - I didn't like that one
  - ugh not them
  - I can't stand them
  - I really hate that company
  - that brand is the worst
  - they let me down last time
  - I'm never going back there
  - I'm done with them
  - got anything else
  - something different please
  - give me three
  - why do you say that
  - what's so good about it
  - is the upgrade worth it
  - do they have it in a bigger size
  - and for tomorrow?
  - what about in winter
  - same but cheaper
  - does it work abroad
  - is that bad
  - should I be worried about the price
  - can I trust it
  - is that allowed
  - how strong is it
