name: sportswear
keywords: [
  sneakers, running shoes, sportswear, activewear, athletic wear, gym clothes, workout clothes, leggings,
  sports bra, cleats, basketball shoes, tennis shoes, gym shoes, running gear, workout gear, tracksuit, athleisure,
  joggers, training shoes, walking shoes, adidas
  ]
hints: [
  shoes, trainers, running, gym, workout, wear, shorts, hoodie, marathon, jersey, gear, athletic, kicks, socks,
  outfit
  ]
except: [
  goddess nike
  ]
