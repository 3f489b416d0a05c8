name: phones and computers
keywords: [
  smartphone, laptop, iphone, ipad, macbook, smartwatch, smart watch, new phone, which phone, best phone, what phone,
  android, chromebook, new computer, fitness tracker, foldable, apple watch, new tv, smart tv, handset, mobile phone,
  cell phone, thinkpad, oled, e reader, gaming pc
  ]
hints: [
  phone, tablet, computer, battery, camera, screen, upgrade, device, gadget, pc, monitor, desktop, charger, storage,
  mac
  ]
except: [
  apple pie, apple juice, apple cider, apple tree, big apple, an apple a day, adams apple
  ]
examples:
  - which phone should I buy
  - best laptop for a college student
  - my phone is ancient and I need an upgrade
  - what smartphone has the best camera
  - good tablet for drawing and notes
  - should I get a smartwatch
  - iPhone or Android
  - I need a computer for video editing
  - phone with a battery that lasts all day
  - cracked my screen, is it time for a new one
  - what's a simple mobile for my grandma
  - lightweight notebook for travel
  - are folding phones worth it
  - which 4k TV should I get
  - best watch to track my steps and runs
  - my laptop died, what should I replace it with
  - a first phone for my daughter
  - what machine should I get for programming
  - budget handset under 300
  - what tablet is good for kids
  - which monitor is good for working from home
  - dropped my cell in the toilet, need a replacement
  - what's the best flagship this year
  - how much storage and RAM do I need in a new computer
  - what tech gadget is worth getting
  - my battery keeps dying by noon
  - my phone is dead and won't turn on
  - my computer keeps freezing and I've had enough
  - I lost my phone and need another
  - a wearable that's waterproof
  - something with a stylus for lectures
  - I hate my phone and want to switch brands
  - time for a new phone, what's good this year
  - my mobile is so slow it takes a minute to open the camera
  - what should I get for college, mac or windows
  - need a tablet for my kid that can survive being dropped
  - best thing for reading and streaming in bed
  - which watch tracks sleep and workouts
  - want a big screen for the playoffs
  - oled or qled
  - phone that takes good pictures of my dog in low light
  - what's a good computer for my parents
  - is the pro model worth the extra
  - thinking of leaving android
  - I want my phone, watch and laptop to all work together
  - need something portable for editing photos
  - what's a good gaming laptop
  - screen is shattered and repair costs more than it's worth
  - which phones get updates the longest
  - flip phones are back? which one
  - I want to take handwritten notes digitally
  - need a second monitor
  - what's a good cheap backup phone for travel
  - desktop for a home office
  - what do I trade my old handset in for
  - is there a tracker tag for my luggage
  - what should I shoot youtube videos on
  - my contract's up, what should I upgrade to
  - which laptop has the longest battery life
  - best e reader or small tablet
  - my tv just died
  - a rugged phone for a building site
  - what's a good 2 in 1
  - I run out of space on my phone constantly, which has more
  - need a machine for music production
  - a smart ring or a fitness band
  - first smartphone for a 12 year old
  - which brand's gadgets last longest
  - new rig for work, budget about a grand
  - which phone has the best zoom
  - keyboard on my notebook is falling apart, what next
  - a watch my grandpa can call from
  - is last year's model still a good buy
  - best display for watching films in a bright room
  - I can't read my screen outdoors, which phone is brighter
  - I've had the same laptop since college and it takes ten minutes to start, so I think it's finally time, what should I get
  - my phone took a swim and didn't survive
  - my old tablet is on its last legs
  - my grandmother keeps tapping the wrong buttons and ringing me all confused, what's the easiest phone for her
  - I knocked my computer off the desk and I've got a deadline on Monday, what can I get quickly
  - my dad is seventy five and has never had a smartphone, what should I get him
  - my son has been begging for a tablet and I've finally caved, which one won't break in a week
  - I left my phone in a taxi and it's gone for good, so what should I replace it with
  - work is giving me a budget for a new machine and I have no idea what any of the specs mean
  - my phone dies by lunchtime and I'm sick of carrying a charger around everywhere
  - my laptop is so loud and hot, is there a silent one
  - my phone is 6 years old and barely holds a charge, what do i get
  - starting uni in the fall, what computer do i need for engineering
  - pixel vs galaxy vs iphone
  - whats a good tablet for my dad who mostly reads the news
  - I want something on my wrist that shows texts and counts laps
  - best camera phone for concerts
  - need a 55 inch for the living room under 600
  - laptop that wont sound like a jet engine
  - is it dumb to buy a refurbished mobile
  - spilled tea on my macbook and its toast. replacement ideas?
  - what do digital artists draw on these days
  - small phones still exist??
  - I can't stand Apple anymore
  - a simple phone for my elderly mother who keeps pressing the wrong things
  - I want the last phone I'll ever have to buy
