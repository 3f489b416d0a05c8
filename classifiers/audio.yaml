name: headphones and speakers
keywords: [
  headphones, earbuds, earphones, headset, noise cancelling, noise canceling, soundbar, sound bar, bluetooth speaker,
  portable speaker, subwoofer, airpods, sound system, home theater, surround sound, turntable, audiophile, ear buds,
  over ear, headfones, bose, sennheiser, jbl, sonos, hifi, record player, iem
  ]
hints: [
  speaker, audio, bass, wireless, bluetooth, sound, noise, anc, stereo, mic, microphone
  ]
examples:
  - best noise cancelling headphones
  - which wireless earbuds should I get
  - I need something to block out noise on the plane
  - good bluetooth speaker for the beach
  - what soundbar should I buy for my TV
  - earphones that stay in while running
  - my office is so loud, what can I wear to focus
  - gaming headset with a good mic
  - over ear cans with deep bass
  - what should I buy for the best sound quality
  - lost one of my buds and need a new pair
  - setting up surround sound in the living room
  - studio monitors for mixing
  - a record player and speakers for a beginner
  - dialogue on my TV is too quiet, what gear helps
  - comfortable headphones for long calls
  - waterproof speaker for the shower
  - wired in ears under 100
  - I want a proper hifi stereo setup
  - how do I drown out my noisy roommates
  - what should I use to listen to music while working out
  - my earbuds broke again
  - my neighbors are so loud, I need to block them out
  - does the ANC work well on planes and trains
  - good headphones for children
  - something loud and portable for the park
  - I can't stand these headphones
  - need new buds
  - what blocks out the sound of the train
  - my partner snores and I want something to wear in bed that plays sound
  - best speaker for a dorm room
  - can't hear what actors are saying on my tv
  - which headphones don't squash glasses
  - want something with thumping bass for the garage
  - open back or closed back
  - what mic and headphones for starting a podcast
  - something for calls that cuts background noise
  - earbuds for swimming or sweaty workouts
  - I want cinema sound at home
  - bookshelf speakers for a small room
  - what amp do I need for passive speakers
  - one side of my headphones stopped working
  - what should I wear on a long flight for some quiet
  - party speaker with lights
  - best sounding wireless pair under 150
  - bone conduction or regular for cycling
  - headphones with volume limits for kids
  - what do DJs use to monitor
  - I want to watch tv at night without waking anyone
  - a decent deck for my records
  - speaker for the patio
  - the library is too noisy, what gear helps me concentrate
  - which earphones have the longest battery
  - multi room audio setup
  - is lossless worth it and what do I listen on
  - what's good for hearing footsteps in shooters
  - are the XM5s worth it
  - bose or something else
  - a portable music player with great sound
  - construction next door all day and I work from home, need quiet
  - my laptop speakers are awful, what do I plug in
  - gift for a guy who's picky about sound
  - in ear monitors for playing live
  - shower speaker recs
  - buds that pair to two devices at once
  - upgrade my car stereo speakers
  - boombox for camping
  - my earbuds went through the laundry
  - headphones that won't break the bank
  - I just moved in with three loud housemates and I have exams coming up so I need something that shuts the world out
  - what should I get so my songs sound better on the train
  - something to wear at the gym for music that stays put
  - noise cancellation that really works in the air
  - my upstairs neighbor has taken up drums and I'm going out of my mind, what can I wear to block it
  - I keep losing my earbuds and I'm tired of paying a fortune to replace them, what's cheap and decent
  - my husband has the tv so loud that I can hear it in the garden, is there something he could wear
  - I'm on calls all day and everyone says I sound like I'm underwater, what should I buy
  - open plan office is driving me nuts, what do i put over my ears
  - earbuds that dont fall out of tiny ears
  - want a speaker i can take in the kayak
  - My TV sounds tinny. What's the simplest upgrade?
  - best cans for mixing under 200
  - left airpod died, should i get another pair or switch
  - something to block out crying babies on a 12 hour flight
  - need a headset so my squad can actually hear me
  - what do i need to play my dads old vinyl
  - which headphones have the most bass
  - i want my whole apartment to have good sound
  - the last headphones I'll ever need
