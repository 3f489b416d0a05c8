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
