name: headphones and speakers
keywords: [
  headphones, earbuds, earphones, headset, noise cancelling, noise canceling, soundbar, sound bar,
  bluetooth speaker, portable speaker, subwoofer, airpods, sound system, home theater, surround sound, turntable,
  audiophile, ear buds, over ear, headfones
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
