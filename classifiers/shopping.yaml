name: shopping
keywords: [
  shopping, online store, where can i buy, where to buy, where should i buy, place to buy, order online, buy online,
  free shipping, black friday, gift idea, next day delivery, same day delivery, department store, school supplies,
  home decor, household essentials, at target, from target, target run, walmart, retailer
  ]
hints: [
  buy, shop, store, order, gift, present, delivery, deal, shipping, groceries, furniture, online, sale, discount,
  supplies, toys
  ]
except: [
  amazon river, amazon rainforest, amazon jungle, amazon basin, amazon rain forest, target audience, target market,
  on target
  ]
