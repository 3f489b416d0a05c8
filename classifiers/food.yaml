name: eating out
keywords: [
  restaurant, fast food, takeout, takeaway, drive thru, drive through, burger, cheeseburger, burrito, taco, fries,
  nuggets, chicken sandwich, fried chicken, place to eat, where to eat, should i eat, eat out, grab a bite,
  quick bite, hungry, starving, food near, grab lunch, get food, something to eat, good to eat
  ]
hints: [
  lunch, dinner, breakfast, eat, food, meal, craving, sandwich, pizza, sushi, mexican, chicken, menu, wings, guac,
  steak, diner, bite, bbq, seafood
  ]
except: [
  chipotle pepper, chipotle powder, chipotles in adobo, hamburger menu
  ]
