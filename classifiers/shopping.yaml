name: shopping
keywords: [
  shopping, online store, where can i buy, where to buy, where should i buy, place to buy, order online, buy online,
  free shipping, black friday, gift idea, next day delivery, same day delivery, department store, school supplies,
  home decor, household essentials, at target, from target, target run, walmart, retailer, is target, does target,
  go to target, target store, deliver same day, costco, ebay, etsy, wayfair, cyber monday, prime day, stocking stuffer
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
  - where do I get a cheap rug
  - need toilet paper, a birthday card and snacks in one stop
  - who can get me printer ink by tomorrow
  - what site has everything
  - best place for baby gear
  - need stocking stuffers
  - I want to wander a store and look at candles
  - where's good for cheap kids pajamas
  - need a gift for a coworker I barely know
  - ran out of cat litter, who delivers fast
  - where do I buy a mattress topper for the dorm
  - good place to order books
  - who price matches
  - where can I do curbside pickup
  - I need hangers, a laundry basket and a lamp
  - where should we register for the wedding
  - best deals on a stand mixer
  - who sells weird replacement parts
  - want to set up auto delivery for coffee filters and soap
  - need a suitcase before Friday
  - cheap makeup and skincare, which store
  - where do I get patio furniture
  - father's day is Sunday and I have nothing
  - what's a good site for comparing reviews before I buy
  - where can I buy in bulk
  - need craft supplies for a school project tonight
  - decorating my apartment on a budget, where do I look
  - who has lego in stock
  - best place to get a tool set
  - want to send a present straight to my friend's door
  - is the big summer sale worth waiting for
  - where do I find cheap basics like t shirts and socks
  - online or in store for a toaster oven
  - housewarming gift ideas
  - which shop has a good own brand
  - need a humidifier today
  - who ships to rural addresses
  - I hate going to the mall, where can I get it all online
  - where do I get holiday lights and wrapping paper
  - buying a crib and a car seat, which retailer
  - need pots, pans and plates for cheap
  - what do I get a ten year old for Christmas
  - where can I pick up a board game on the way to the party
  - where to order a yoga mat and a water bottle
  - grocery delivery, who's best
  - which store makes sending things back easy
  - we just moved and I keep discovering things we don't own, like a can opener and a bath mat, where can I get it all at once
  - I can't stand that big box store, where else sells homeware
  - my son moves into halls next week and we haven't got a single thing, where do we go for the lot
  - I completely forgot my mother in law's birthday and it's tomorrow, who can deliver something
  - I'm stuck at home with the baby and we're out of everything, who'll bring it today
  - I've been to three shops and none of them had it, where can I order it
  - I want to get my sister something nice because she's been so good to me this year
  - we're trying to spend less, where's the cheapest place for cleaning stuff and toiletries
  - my vacuum gave up this morning and I have guests on Friday, where can I get one fast
  - need a phone case and dish soap by tonight, who delivers
  - moving into my first place and i own nothing. where do i start buying stuff
  - where do you get cute cheap throw pillows
  - My nephew turns 7 on Saturday and I have no present yet
  - best site for ordering random household junk
  - who has the least annoying return policy
  - where can i get a decent vacuum on sale
  - teacher here, need 30 folders and a ton of glue sticks
  - is prime worth it if i only order twice a month
  - looking for a store that has groceries and clothes in one trip
  - white elephant gift under 15
  - where to get halloween costumes last minute
  - need a new shower curtain and a trash can
  - I can't stand Walmart anymore
  - I'm so done with Target
  - I hate Amazon these days
  - I need a heater by tonight
  - who makes returns easy
  - I need a new kettle today
