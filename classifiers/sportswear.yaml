name: sportswear
keywords: [
  sneakers, running shoes, sportswear, activewear, athletic wear, gym clothes, workout clothes, leggings,
  sports bra, cleats, basketball shoes, tennis shoes, gym shoes, running gear, workout gear, tracksuit, athleisure,
  joggers, training shoes, walking shoes, adidas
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
