name: phones and computers
keywords: [
  smartphone, laptop, iphone, ipad, macbook, smartwatch, smart watch, new phone, which phone, best phone,
  what phone, android, chromebook, new computer, fitness tracker, foldable, apple watch, new tv, smart tv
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
