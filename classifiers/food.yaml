name: eating out
keywords: [
  restaurant, fast food, takeout, takeaway, drive thru, drive through, burger, cheeseburger, burrito, taco, fries,
  nuggets, chicken sandwich, fried chicken, place to eat, where to eat, should i eat, eat out, grab a bite,
  quick bite, hungry, starving, food near, grab lunch, get food, something to eat, good to eat
  ]
hints: [
  lunch, dinner, breakfast, eat, meal, craving, sandwich, pizza, sushi, mexican, chicken, menu, wings, guac, steak,
  diner, bite, bbq, seafood, thai, doordash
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
