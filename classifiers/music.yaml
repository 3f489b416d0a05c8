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
  - need tunes for cooking dinner
  - what should I put on for a long run
  - any artists like Tame Impala
  - i keep listening to the same 20 songs
  - best app for making a shared queue at a party
  - whats a good history or comedy podcast
  - hype me up with some tracks before the game
  - something mellow for a Sunday morning, acoustic maybe
  - how do I get into classical
  - where do I find underground rappers
  - can I get a student deal on a streaming app for songs
  - what do I play at my wedding reception
  - play something upbeat
  - put on my liked songs
  - skip to the next track
  - I want white noise or rain sounds to work to
  - what are the kids listening to these days
  - best albums of the nineties
  - give me breakup anthems
  - need something in my ears for the commute
  - who sings that one about the umbrella
  - lullabies for the baby
  - what's good in afrobeats or reggaeton
  - aux is mine, what do I play
  - how do I see my most played of the year
  - where should I upload my band's first single
  - good audiobooks for a long drive
  - I'm into Arctic Monkeys and Fontaines, who else
  - start my running mix
  - can you put on some Motown
  - I'd like to hear Thriller by Michael Jackson
  - instrumental stuff for coding
  - where do I start with Bowie
  - what's a good singalong for the car
  - move my playlists from one app to another
  - need a soundtrack for my D&D session
  - any new releases this Friday
  - is vinyl era soul on streaming
  - edm for pregaming
  - vibes for a dinner party, nothing too loud
  - I want a show to listen to while I walk the dog
  - which service has the best radio and recommendations
  - play the Hamilton soundtrack
  - blast some Metallica
  - find the song that goes I will survive
  - play the one that goes hello darkness my old friend
  - put on Stayin Alive
  - play Killing Me Softly
  - I'm hosting a dinner for people I barely know and need something on in the background that won't annoy anybody
  - play Hurt by Johnny Cash
  - play me some music
  - put a song on
  - play something for me
  - turn on my hip hop playlist
  - can I hear some music
  - play the next song on my list
  - make me a mix for a barbecue
  - I've got a whole weekend of sanding floors ahead of me and need something to keep me going, what do I put on
  - my ex made all my playlists and I want to start fresh, where do I find new stuff
  - my kids have taken over my account and all I get recommended is nursery rhymes, help
  - I drive two hours a day and the radio is driving me mad, what else can I listen to
  - what's the one that goes don't stop believing
  - play the song that goes I can't live without you
  - play Help by the Beatles
