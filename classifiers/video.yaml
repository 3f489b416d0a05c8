name: films and television
keywords: [
  movie, tv show, tv series, binge watch, binge worthy, streaming service, sitcom, documentary, should i watch,
  something to watch, what to watch, anime, rom com, romcom, miniseries, cartoon, hulu, hbo, pixar, show to watch,
  show to binge
  ]
hints: [
  watch, stream, film, series, show, episode, season, tv, binge, comedy, thriller, horror, marvel, drama,
  subscription
  ]
examples:
  - what should I watch tonight
  - recommend a show to binge this weekend
  - which streaming service is worth paying for
  - good movie for a family night
  - I just finished Breaking Bad, what next
  - where can I stream the Marvel films
  - need a scary film for Halloween
  - any good true crime documentaries
  - something funny to put on the TV while I fold laundry
  - cartoons for a five year old
  - best sci fi series right now
  - I want to cut cable, what do I get instead
  - a feel good romcom for date night
  - where can I watch Star Wars
  - any new series worth starting
  - shows like Stranger Things
  - good anime for a beginner
  - I'm bored on the couch and want to see something gripping
  - what's a good Korean drama
  - best animated films of all time
  - which platform has the best originals
  - a detective series with short seasons
  - what's good on telly
  - I need a flick that'll make me cry
  - where do I find old episodes of The Office
  - give me a thriller with a twist ending to watch
  - something to download and watch on a long trip
  - a good war film
  - hospital dramas like Grey's Anatomy
  - legal or political thrillers to stream
  - I'm stuck at home all weekend and need something to binge
  - I finished my show and feel lost, what now
  - a gory slasher or zombie movie
  - shows about serial killers
  - I loved The Bear and Ted Lasso, what's similar
  - a good wildlife doc to put on
  - just finished the last season of my series
  - any good reality TV or stand up specials
  - my kids have watched Moana to death
  - I'm fed up with my streaming service
