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
