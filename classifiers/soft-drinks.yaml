name: soft drinks
keywords: [
  soda, soft drink, cola, fizzy drink, carbonated drink, root beer, ginger ale, pepsi, diet coke, coke zero, a coke,
  cold drink, something fizzy, soda pop
  ]
hints: [
  fizzy, drink, thirsty, refreshing, beverage, carbonated, bubbly, mixer, pop, sip, lemonade
  ]
except: [
  baking soda, soda bread, caustic soda, washing soda
  ]
examples:
  - what's the best soda
  - I want something cold and fizzy
  - which cola tastes best
  - what soft drinks should I get for a party
  - what should I drink with pizza
  - something refreshing to drink on a hot day
  - best zero sugar pop
  - what's a good mixer for rum
  - I'm so thirsty, what should I grab from the vending machine
  - non alcoholic drinks for a barbecue
  - what do I stock the cooler with
  - good lemon lime soda
  - what goes in an ice cream float
  - sweet carbonated beverage to go with popcorn
  - does it taste better from a glass bottle or a can
  - I don't drink alcohol, what can I order at the bar
  - what drink goes with a burger and fries
  - caffeine free fizzy drinks for kids
  - best diet soda flavor
  - what should I get at the soda fountain
  - my mouth is so dry, I want something ice cold
  - I'm dying of thirst
  - what's a good sugary drink for the afternoon
  - which canned drinks should I stock
