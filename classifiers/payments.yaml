name: cards and payments
keywords: [
  credit card, debit card, cash back, cashback, rewards card, travel card, send money, transfer money,
  checking account, savings account, bank account, payment app, digital wallet, pay online, annual fee,
  split the bill, venmo, accept payments, mastercard, new card, online payment, chase sapphire,
  foreign transaction fee, chase card, with chase, at chase, card payments, earn miles, split rent, split the rent,
  zelle, cash app, joint account, apple pay, card reader, revolut, wire transfer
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
  - which card is best for dining out
  - need to pay my dog walker and she doesn't take cash
  - what's a good bank for a college student
  - I want points I can actually use
  - easiest way to collect money from a group for a gift
  - what do I use to get paid on my online store
  - which card has no fees abroad
  - I don't want to type my card number into random sites
  - best business card for a new LLC
  - where should I open a high yield savings account
  - moving states and need a bank with branches everywhere
  - how do I send rent to my landlord without a check
  - is a metal card worth it
  - I put everything on debit, am I missing out
  - how do I tap to pay with my phone
  - a card reader for my food stall
  - sold something to a stranger, how should they pay me
  - which card has the best purchase protection
  - want to open my kid's first bank account
  - cheapest way to send money overseas
  - how do we settle up after a group trip
  - which bank has the best app
  - what should I have in my wallet for flights and hotels
  - I need a way to take donations for our club
  - what's the best welcome offer on a card
  - should I get a second credit card
  - can you help me apply for a card
  - where do I get a mortgage or a car loan with good rates
  - what's good for recurring billing for my clients
  - cash app or something else
  - my bank's fees are annoying, where should I switch
  - which card gets me presale tickets and perks
  - big purchase coming up, what should I put it on
  - how do I tip a creator online
  - safest way to pay a seller on marketplace
  - cards for my employees' expenses
  - which issuer has the best customer service
  - two percent back on everything, who does that
  - my mom needs an easy way to send me money
  - amex or visa
  - which bank is best at catching fraud on my card
  - how can my students' parents pay me
  - my card gives me nothing back, what's better
  - I have to get a new credit card
  - I've just started freelancing and my first client is asking how to pay me and I realised I have no idea what to tell them
  - I covered the whole holiday for my friends and now I need them to pay me back, what's easiest
  - how do I pay a person who lives overseas
  - I need to accept cards at my market stand
  - put in an application for a Discover card for me
  - I've been with the same bank since I was a kid and they've never done a thing for me, who should I move to
  - my daughter is going abroad for a semester and I need a simple way to get money to her
  - I always pay my balance in full and I feel like I should be getting more out of it, which card
  - we just got married and want to combine our money, where should we bank
  - I spend a lot on taxis and takeout, which card rewards that
  - whats the best card if i mostly spend on gas and groceries
  - friend paid for the concert tickets, easiest way to get her the money
  - just turned 22 and never had a credit card, where do i start
  - I sell candles at markets and need to take something other than cash
  - which bank doesnt nickel and dime you
  - going to japan, what plastic should i bring
  - is the platinum worth 695 a year
  - buying from a sketchy site, whats the safest way to check out
  - how do i get paid by a client in germany
  - want to rack up points for a honeymoon, which card
  - where should me and my husband open a joint account
  - venmo vs zelle
  - how can I get fifty dollars to my sister
  - I'm fed up with Chase, I can't take their fees anymore
  - which bank is best at catching fraud
  - I'd like to apply for a card
  - how do I pay my friend back for dinner
  - can you tell me whether I'd qualify for a new card
  - sign me up for a Capital One card
  - I need to take card payments at a market stall
  - I paid for everyone, how do they get it back to me
  - how do I send my cousin a hundred bucks
