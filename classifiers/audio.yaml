name: headphones and speakers
keywords: [
  headphones, earbuds, earphones, headset, noise cancelling, noise canceling, soundbar, sound bar,
  bluetooth speaker, portable speaker, subwoofer, airpods, sound system, home theater, surround sound, turntable,
  audiophile, ear buds, over ear
  ]
hints: [
  speaker, audio, bass, wireless, bluetooth, sound, noise, anc, stereo, mic, microphone
  ]
