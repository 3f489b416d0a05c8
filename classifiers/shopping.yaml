name: shopping
keywords: [
  shopping, online store, where can i buy, where to buy, where should i buy, place to buy, order online, buy online,
  free shipping, black friday, gift idea, next day delivery, same day delivery, department store, school supplies,
  home decor, household essentials, at target, from target, target run, walmart, retailer, is target, does target,
  go to target, target store, deliver same day
  ]
hints: [
  buy, shop, store, order, gift, present, delivery, deal, shipping, groceries, furniture, online, sale, discount,
  supplies, toys, toaster, pillows
  ]
except: [
  amazon river, amazon rainforest, amazon jungle, amazon basin, amazon rain forest, target audience, target market,
  on target, lives in the amazon, live in the amazon, in the amazon, birthday card
  ]
examples:
  - where can I buy this online
  - best site for fast delivery
  - I need a birthday gift by tomorrow
  - where do I get cheap dorm supplies
  - which store has the best deals
  - where should I shop for home decor
  - I need to stock up on paper towels and detergent
  - good place for back to school stuff
  - where can I order groceries
  - where do I find toys for Christmas
  - one stop shop for a new apartment
  - what should I get my mom for her birthday
  - which retailer has easy returns
  - where should I make a baby registry
  - looking for an air fryer at a good price
  - who has the best Black Friday sales
  - I need new towels and bedding
  - where can I pick up a phone charger and batteries today
  - cheap place to get books shipped
  - where do I get affordable clothes for the kids
  - need a desk lamp and some storage bins
  - secret santa present under twenty bucks
  - who sells inexpensive furniture
  - is a shipping membership worth it
  - we're out of diapers and dog food, can I get them delivered
  - where can I get party decorations
  - best place to purchase kitchen stuff
  - I want to order a blender
  - I need a new microwave
  - my kettle broke and I need another one soon
  - does that store have nice sheets and curtains
  - I forgot our anniversary and need a present fast
  - I'm on a tight budget, where do I get basics for the house
  - who can deliver it today
  - I want to buy a side table and a shelf
  - what present should I get my sister
  - where do I get everyday household items
  - I refuse to shop there, where else can I go
