name: music
keywords: [
  music, playlist, song, podcast, album, hip hop, jazz, lofi, lo fi, audiobook, new artists, kpop
  ]
hints: [
  listen, play, artist, band, track, rap, rock, genre, stream, singer, beats, pop, shuffle, country, tunes, hear,
  lyrics, anthem
  ]
except: [
  face the music, music to my ears, song and dance, photo album
  ]
examples:
  - what's the best app for listening to music
  - make me a workout playlist
  - play some jazz
  - put on something by the Beatles
  - how do I discover new artists
  - songs for a road trip
  - recommend a good podcast
  - I need background tunes for studying
  - play my favorite song
  - can you play the new Taylor Swift album
  - I want to hear some classic rock
  - where can I stream music without ads
  - bands similar to Radiohead
  - what should I listen to on my commute
  - shuffle my chill mix
  - start playing some country
  - what are the top hits right now
  - tracks to get a party going
  - which music subscription has a family plan
  - relaxing piano to fall asleep to
  - how do I download songs to listen offline
  - play Bohemian Rhapsody
  - any good new rap out
  - I'm tired of my playlists and need fresh stuff
  - let me hear that one by Adele
  - sad songs for a rainy day
  - resume my music
  - turn on some Drake
  - give me some bangers for the gym
  - what's that song that goes na na na
  - find the track with these lyrics
  - queue some heavy metal
  - songs about heartbreak
  - what music should I put on when guests come over
  - I can't get this tune out of my head, find me more like it
  - I want to hear Queen
  - good emo or punk albums
  - I love Coldplay and The Strokes, who else should I try
  - artists like Billie Eilish
  - what's a good genre to explore
  - karaoke songs everyone knows
  - I'm done with my music app
