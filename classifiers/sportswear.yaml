name: sportswear
keywords: [
  sneakers, running shoes, sportswear, activewear, athletic wear, gym clothes, workout clothes, leggings, sports bra,
  cleats, basketball shoes, tennis shoes, gym shoes, running gear, workout gear, tracksuit, athleisure, joggers,
  training shoes, walking shoes, adidas, jordans, air max, new balance, asics, hoka, lululemon, under armour, reebok
  ]
hints: [
  shoes, trainers, running, gym, workout, wear, shorts, hoodie, marathon, jersey, gear, athletic, socks, outfit
  ]
except: [
  goddess nike
  ]
examples:
  - what running shoes should I get
  - best sneakers for everyday wear
  - what should I wear to the gym
  - good leggings for yoga
  - basketball shoes with good grip
  - I'm training for a marathon and need gear
  - my trainers are worn out
  - soccer cleats for my son
  - which brand makes the best workout clothes
  - comfortable shoes for standing all day
  - what do I wear for jogging in winter
  - a supportive sports bra
  - shirts that wick sweat
  - what kicks are in style
  - footwear for lifting weights
  - I just took up tennis, what kit do I need
  - a good hoodie and joggers
  - shorts with pockets for running
  - what should I put on my feet for a first 5k
  - trail runners for muddy paths
  - athletic apparel that lasts
  - my running shoes are falling apart
  - I want to get in shape and need the right clothes
  - I hate those sneakers
  - need new kicks
  - what should I run my first half marathon in
  - gym shorts that don't ride up
  - my soles are worn flat, what's a good replacement pair
  - what do I wear to hot yoga
  - shoes for wide feet that are good for jogging
  - best golf polos
  - what's a good tracksuit
  - my daughter is starting track, what spikes
  - which brand for lifting gear
  - I want a clean pair of retro trainers
  - rain jacket for running
  - what to wear for a spin class
  - compression tights worth it?
  - football boots for artificial grass
  - what's good for volleyball, shoe wise
  - team uniforms for our rec league
  - sweatpants that look decent outside
  - a gym bag and some proper socks
  - just joined a gym and own only jeans
  - most cushioned shoe for long walks
  - high tops or low tops for hooping
  - carbon plate racers for race day
  - school sneakers for a kid who destroys them
  - plus size activewear
  - reflective stuff for running at night
  - air max or something else
  - gift for a sneakerhead
  - tops that don't stink after a workout
  - skate shoes that last
  - what do I wear hiking in summer, light and quick drying
  - where do I get my team's jersey
  - walking all over Europe, what shoes
  - which sports brand has the best quality
  - a sports top with real support for running
  - something breathable for tennis in the heat
  - cross trainers for HIIT
  - fresh fit for the court
  - base layer for cold morning training
  - which sneaker drops are worth it
  - leggings that stay opaque and stay up
  - I signed up for a 10k in a moment of madness and all I own is a pair of old canvas shoes, what do I need
  - my sneakers have died
  - I haven't done any sport in fifteen years and my coworkers roped me into a running club, what shoes do I need
  - my daughter grows out of her trainers every three months, which ones are worth the money
  - I feel silly at the gym in my old t shirts and want something that looks the part
  - my dog chewed one of my running shoes and I have a race on Sunday
  - leggings that pass the squat test
  - doing couch to 5k and my converse are not cutting it
  - leggings that arent see through when you squat
  - what shoes do i get for pickleball
  - My son made the basketball team and needs proper footwear
  - whats a good brand for gym fits
  - something warm to run in when its below freezing
  - white sneakers that go with everything
  - need new boots for five a side
  - im on my feet 12 hrs a shift, what trainers are comfiest
  - what do people wear to crossfit
  - are jordans still cool
