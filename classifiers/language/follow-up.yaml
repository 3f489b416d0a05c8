# Keywords lean on an earlier turn. Hints are words that open no topic of their own.
name: follow-ups
keywords: [
  cheaper, cheapest, pricier, better, best, bigger, smaller, lighter, closer, faster, nicer, stronger, fancier,
  healthier, one, ones, it, its, that, those, these, them, they, their, theirs, else, another, other, more, instead,
  which, what about, how about, and, why, how much, option, alternative, similar, worth, price, cost, budget, under,
  sure, go on, example, difference, either, anything, something, any, near me, nearby
  ]
hints: [
  thanks, thank, thx, ok, okay, cool, nice, great, good, please, pls, yeah, "yes", "no", nah, hmm, lol, really,
  tell, maybe, just, bit, little, less, expensive, cheap, dollars, bucks, recommend, suggest, pick, choose, first,
  second, last, think, want, need, got, sounds, whats, thats, dont, im, does, will, not, available, long, open,
  size, color, free, different, idea, explain, detail, compare, pros, cons, actually, though, try, find, kids, two,
  tonight, weekend
  ]
