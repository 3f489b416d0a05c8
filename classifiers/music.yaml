name: music
keywords: [
  music, playlist, song, podcast, album, tunes, hip hop, jazz, lofi, lo fi, audiobook, new artists, kpop
  ]
hints: [
  listen, play, artist, band, track, rap, rock, genre, stream, singer, beats, pop, shuffle, country
  ]
except: [
  face the music, music to my ears, song and dance, photo album
  ]
