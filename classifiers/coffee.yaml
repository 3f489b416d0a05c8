name: coffee
keywords: [
  coffee, latte, espresso, cappuccino, americano, macchiato, mocha, cold brew, flat white, frappuccino, frappe,
  barista, cafe, coffeehouse, decaf, cortado, cup of joe, caffeine fix, dark roast, french press, donut, doughnut,
  chai, pumpkin spice
  ]
hints: [
  caffeine, brew, roast, beans, pick me up, oat milk, iced, pastry, matcha, hot drink, cup, muffin, bagel
  ]
except: [
  coffee table, coffee stain, mocha test
  ]
