name: coffee
keywords: [
  coffee, latte, espresso, cappuccino, americano, macchiato, mocha, cold brew, flat white, frappuccino, frappe,
  barista, cafe, coffeehouse, decaf, cortado, cup of joe, caffeine fix, dark roast, french press, donut, doughnut,
  chai, pumpkin spice, morning joe
  ]
hints: [
  caffeine, brew, roast, beans, pick me up, oat milk, iced, pastry, matcha, hot drink, cup, muffin, bagel
  ]
except: [
  coffee table, coffee stain, mocha test
  ]
examples:
  - where can I get a good cup of coffee
  - need caffeine asap, where do I go
  - what's a sweet iced drink to order on the way to work
  - good cafe to sit and study for a few hours
  - I'm half asleep and need a pick me up before class
  - what's the difference between a latte and a cappuccino
  - which beans should I buy for espresso at home
  - best seasonal drinks this autumn
  - I want a hot drink and a pastry
  - somewhere with wifi to meet a friend over a drink in the morning
  - what should I order if I don't like bitter coffee
  - who has the best cold brew
  - picking up donuts and coffee for the office
  - any coffee chain with a decent rewards app
  - I could really use an oat milk mocha
  - how do I make a frappuccino
  - where do I grab a matcha or chai latte
  - strongest thing on the menu to wake me up
  - dark roast or light roast
  - cheap drive thru coffee for my commute
  - my morning brew is boring, what should I try
  - which pods taste best
  - where's a good hot chocolate
  - I'm dying for a coffee
  - pulled an all nighter, what should I drink to stay awake
  - is there a coffee shop open early
  - get me my daily java fix
  - I'm dragging this morning and need a jolt
  - can't function before my first cup
  - I want something hot with caffeine in it
  - I'm so sleepy, I need a double shot
  - I'm addicted to caramel macchiatos, what else would I like
  - I have a long night of studying and need fuel to stay up
  - I need my morning cup of joe
  - that sweet blended caramel drink with cream on top
  - nitro, drip or pour over
  - what size and syrup should I get
  - a cozy place to sit with a warm mug
  - I can't stand the big coffee chains
  - their coffee tastes burnt and I hate it
