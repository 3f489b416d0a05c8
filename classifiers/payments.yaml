name: cards and payments
keywords: [
  credit card, debit card, cash back, cashback, rewards card, travel card, send money, transfer money,
  checking account, savings account, bank account, payment app, digital wallet, pay online, annual fee,
  split the bill, venmo, accept payments, mastercard, new card, online payment, chase sapphire,
  foreign transaction fee, chase card, with chase, at chase, card payments, earn miles, split rent, split the rent
  ]
hints: [
  card, bank, pay, payment, rewards, points, money, wallet, invoice, checkout, transfer, fee, visa, apply, credit,
  owe, atm
  ]
except: [
  wild goose chase, cut to the chase, car chase
  ]
examples:
  - what's the best credit card for travel
  - which card gives the most cash back
  - how do I send money to a friend
  - I want to apply for a new credit card
  - safest way to pay online
  - which bank should I open an account with
  - how do I split a bill with roommates
  - how can I take payments for my small business
  - a good first card for a student
  - is a premium card worth the annual fee
  - how do I get paid by clients abroad
  - what's the best way to earn points on groceries
  - help me sign up for a Visa
  - I'd like to get another card, what's the process
  - app for paying people back
  - where should I keep my savings
  - what should I use to pay when I travel overseas
  - which card has airport lounge access
  - how do I invoice a customer
  - best checking account with no fees
  - what's the biggest sign up bonus right now
  - my buddy covered dinner, how do I get him the cash
  - start an application for a Mastercard
  - digital wallet with buyer protection
  - how do I wire funds to family in another country
  - how do I start building credit
  - can I get a new credit card
  - am I able to apply for a card here
  - my card is worn out, I'd like a new one
  - I need to open a credit card
  - what do I need to qualify for a rewards card
  - I owe my roommate for groceries, how do I send it
  - best card for everyday spending
  - tell me about good banks
  - I lost my wallet and want to pay with my phone
  - which card should I put my bills on for points
  - I want a low interest card
  - my clients keep asking to pay by card
  - how should freelancers collect payment
  - how can customers pay me without cash or checks
  - a bank with good fraud protection and lots of ATMs
  - should I open an account with them
  - I'm thinking of changing banks
  - how do I get money to my son quickly
  - is that payment service safe to use
  - I can't stand my bank, who is better
