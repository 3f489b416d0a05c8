name: eating out
keywords: [
  restaurant, fast food, takeout, takeaway, drive thru, drive through, burger, cheeseburger, burrito, taco, fries,
  nuggets, chicken sandwich, fried chicken, place to eat, where to eat, should i eat, eat out, grab a bite,
  quick bite, hungry, starving, food near, grab lunch, get food, something to eat, good to eat, ravenous, famished,
  hangry, munchies, doordash, grubhub, uber eats, deliveroo, food truck, pizzeria, steakhouse, pasta place,
  sushi place, pizza place, order food, brunch spot, buffet, happy meal, big mac, whopper
  ]
hints: [
  lunch, dinner, breakfast, eat, meal, craving, sandwich, pizza, sushi, mexican, chicken, menu, wings, guac, steak,
  diner, bite, bbq, seafood, thai, doordash, pasta, ramen, noodles, curry, date night
  ]
except: [
  chipotle pepper, chipotle powder, chipotles in adobo, hamburger menu, dinner table
  ]
examples:
  - where should I eat tonight
  - I'm starving, what's quick and cheap
  - best fast food burger
  - suggest a restaurant for dinner
  - what should I get for lunch today
  - craving something greasy
  - who has the best chicken sandwich
  - I want a burrito bowl
  - what's open late for food
  - where can I take the kids for a quick meal
  - good drive thru on a road trip
  - find me a Mexican place nearby
  - what should we order in, nobody wants to cook
  - need to feed twenty people at the office, who does catering
  - what's a filling meal under ten dollars
  - give me some dining options downtown
  - where can I get good Italian food in Chicago
  - are there any nice seafood spots around here
  - I'm in the mood for Chinese, where should I go
  - which chain has the crispiest fries
  - quick breakfast on the go
  - vegetarian options at chain restaurants
  - I have thirty minutes for lunch and forgot to pack one
  - got the munchies after the bar
  - recommend a place for steak
  - high protein takeout ideas
  - where do I get good wings
  - what's a good pizza joint
  - I need suggestions for somewhere to have brunch
  - what are the top rated eateries in town
  - so hungry I could eat a horse
  - what's for dinner, I'm too lazy to make anything
  - I'm famished, haven't eaten since breakfast
  - I've got a craving for nachos
  - what's good on the delivery apps
  - best place for Indian or Thai in the city
  - my stomach is growling, where to
  - I'm broke and hungry, what's on the dollar menu
  - I could murder a cheeseburger
  - where's good to eat with my in laws
  - somewhere to eat after the concert
  - I want something delivered for dinner
  - best place for a team lunch
  - who does good breakfast sandwiches
  - I can't stand that burger chain
  - I'm sick of the same takeout
  - need grub
  - what's still serving at 2 in the morning
  - i have 8 bucks and an empty stomach
  - kids are melting down in the back seat and need feeding
  - where do we take the team after the game
  - who does a solid kids meal with a toy
  - lunch ideas near the office that aren't sad
  - fridge is empty and I'm not going to the store, what do I order
  - want a bowl I can build myself with double meat
  - where can I get tenders and a milkshake
  - whats the best bang for your buck combo
  - my partner and I can never agree on where to go for dinner
  - somewhere quick that has a decent salad
  - hungover and need something fried
  - who can do party platters for Saturday
  - I'm bulking, which chain has the most protein
  - good spot for a birthday dinner with ten people
  - what should I uber eats
  - is there a good curry house around
  - I want a hash brown and an egg muffin
  - which app has the best deals on burgers
  - feed me
  - best dipping sauces in fast food
  - where can I eat alone without it being awkward
  - need a table for two tonight, somewhere with noodles
  - layover snack, what's good in the food court
  - queso and chips, who does it best
  - don't feel like cooking, ideas
  - where's good for a vegan and a meat lover together
  - just left the gym and could eat everything in sight
  - what's a quick stop off the highway for supper
  - skipped lunch and now I'm hangry
  - where do I get soft serve or a sundae
  - who has the friendliest fast service
  - I fancy a kebab or some fried chicken
  - place with a play area where parents can eat in peace
  - any good dim sum or pho in Houston
  - what do I get for the crew who helped me move
  - what's the healthiest thing at a drive thru
  - looking for barbecue joints with good reviews
  - waffle fries sound so good right now
  - I want a sub or a wrap to take back to my desk
  - where should we go for tacos
  - what's a good sit down place that isn't pricey
  - breakfast before a 7am start, where's open
  - we've been driving since dawn, everyone's starving and cranky, and I just want somewhere quick that the kids will eat
  - I worked late again and there's no way I'm cooking so tell me what to pick up on the way home
  - I'm wasting away here, where's lunch
  - I'd kill for some fries
  - there's nothing in the cupboards and I'm too tired to shop, where do I get dinner
  - we're on the highway with a car full of hungry people, where should we pull off
  - I forgot my lunch at home again and I've only got ten dollars on me, what's nearby and filling
  - my son just lost his game and he's gutted so I promised him any burger he wants, where do we go
  - my dad is turning seventy and he hates anything fancy, where can we take him to eat
  - I've had the worst day and all I want is something fried and salty that I can eat in my car
  - my wife is out of town and I can't cook to save my life, what should I order for me and the kids
  - they always get my order wrong at my usual place and I've had it, who's better
  - what should I get on grubhub
  - its 1am and im ravenous whats still open
  - where can a family of 5 eat for less than 40 dollars
  - got 20 min between classes and need calories, go
  - Who makes the best spicy chicken sandwich these days?
  - my gf says she doesnt care where we eat. pick for us
  - need lunch catered for a training day, around 30 ppl
  - is there a good ramen spot in portland
  - what should i doordash
  - on i-95 with two hangry kids, where do we pull over
  - cheat day tomorrow, where am i going
  - I'd like a big bowl with rice, beans and a ridiculous amount of guacamole
  - best value meal rn
  - Can you recommend somewhere nice for our anniversary dinner?
  - somewhere nice for Italian on Friday
  - too lazy to cook, what do I get
  - I'm hungry and only have five bucks
  - I can't eat at McDonald's anymore, it's so boring
  - last dinner of our holiday, where should we go
  - best burger of my life yesterday, where else is that good
  - last night I ate the best tacos of my life
  - best pizza I've had in my whole life
