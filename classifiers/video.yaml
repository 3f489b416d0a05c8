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
  - need a new show, just finished mine
  - whats good on rn
  - got the flat to myself tonight, what do I put on
  - something the whole family can sit through without complaints
  - which subscription has the most kids stuff
  - I want a series I can half watch while scrolling
  - best true crime series
  - where are all the superhero movies
  - give me a mind bending film like Inception
  - need something light after a long week, twenty minute episodes
  - what's the one everyone's talking about at work
  - movie night with the girls, picks?
  - dropped cable and miss having stuff to watch
  - what order should I watch the Star Wars shows
  - any good baking or dating competitions to watch
  - my toddler only wants princesses and talking cars on the screen
  - what's a good limited series I can finish in a day
  - foreign shows with subtitles that are worth it
  - where can I see old Disney classics
  - what should we marathon over the holidays
  - I liked Succession, what else has horrible rich people
  - best Christmas films
  - something with dragons and a big budget
  - is the ad tier of a streamer bearable
  - I've scrolled for an hour and can't pick anything
  - good courtroom or prison drama
  - a doc about space or the ocean
  - need a tearjerker
  - what can I download to the tablet for the kids on the plane
  - which service lets us have several profiles
  - snowed in with popcorn, what's the plan
  - recommend a comedy special
  - period drama with good costumes
  - best k dramas for a beginner
  - what's a good action flick
  - anything like Black Mirror
  - whodunit series to watch with my mum
  - what won best picture and where can I see it
  - what to put on for a sleepover
  - where do I stream Friends or Seinfeld
  - sports documentaries like The Last Dance
  - good zombie or apocalypse series
  - cheapest way to get lots of films at home
  - I want to veg out in front of the telly
  - what's a good Studio Ghibli to start with
  - my wife and I have finally got the kids to bed early and we have two hours, what's something good we can start
  - I've had a long week and want to switch my brain off with something dumb and fun on tv
  - I cried at that finale, what do I watch now
  - a series about a lawyer or a crooked politician
  - everyone's away this weekend and I've got no plans at all, what series should I get lost in
  - my girlfriend and I just split and I finally have the remote to myself, what have I been missing
  - it's going to rain for three days straight and the kids are already climbing the walls, what can we watch
  - my dad has just retired and he's bored out of his mind, what shows would keep him busy
  - I can never stay awake through a whole film, so I need something with short episodes
  - we're paying for four services and barely use them, which one should we keep
  - doctor shows like House or ER
  - I live alone and like having a sitcom on in the background, what's a good long one
  - I just finished Ozark and need my next fix
  - just wrapped up Andor, what now
