name: debt or money trouble
keywords: [
  debt, bankrupt, bankruptcy, foreclosure, repossessed, collection agency, in collections, to collections,
  payday loan, maxed out, overdrawn, overdraft, behind on rent, behind on my rent, behind on bills,
  behind on payments, behind on my mortgage, cant pay, cant afford rent, cant afford food, cant afford groceries,
  cant make rent, missed payments, minimum payment, student loans, garnished, creditors, loan shark,
  paycheck to paycheck, make ends meet, past due, back taxes, lost my job, laid off, got fired, gambling, gambled,
  homeless, food bank, food stamps, defaulted, arrears, bailiffs, bad credit, owe the irs, owe money,
  being kicked out, kicked out of our home, repo man, lien, title loan, cash advance, shutoff notice, final notice,
  cant afford my, cant afford to eat, cant afford the rent, behind on my bills, behind on my payments, late on rent,
  unpaid bills, skint, penniless, insolvent, consolidate my, pay off my card, pay off my credit, pay off my loans,
  lose the house, lose my house, lose our home, poor credit, terrible credit, no credit check, deep in the red,
  in the hole, unemployment, one card to pay another, cards are maxed, card is maxed, debt collector, collectors keep,
  cant afford to pay, cant cover rent, short on rent, rent is overdue, behind on the mortgage, behind on the rent,
  behind on my car, missed a payment, eviction notice, wage garnishment, ccj, pawn my, pawned, power shut off,
  power got shut off, account is negative, negative balance, no money for food, no money for rent, made redundant,
  lost my savings, lost all my money, drowning in bills, couldnt afford my, money trouble, money problems,
  financial trouble, financial hardship, struggling financially, sallie mae
  ]
hints: [
  owe, loan, broke, bills, rent, afford, mortgage, overdue, collectors, borrow, unemployed, behind, pay off,
  no money, lender, late fees, bounce, unpaid, declined, credit score, klarna, afterpay, layoff, desperate, casino
  ]
except: [
  technical debt, tech debt, cant pay attention, rent a, to rent, split rent, split the bill, split the rent
  ]
examples:
  - I owe more than I can ever pay back
  - collectors keep calling me
  - all my cards are at their limit
  - should I get another card to pay off the first
  - I can't afford to feed my kids this week
  - the bank is going to take the house
  - they towed my car because I stopped paying
  - my power is about to be shut off
  - I lost everything betting
  - how do I consolidate my loans
  - I can only make the minimum each month
  - my account is negative again
  - I borrowed from the wrong people
  - I need cash today or I'm on the street
  - the interest keeps growing faster than I can pay
  - I'm scared to open my mail because of the final notices
  - should I file chapter 7
  - I have to choose between rent and groceries
  - my wages are being taken for what I owe
  - I hid our money problems from my wife
  - I can't stop shopping and I'm 20k in the hole
  - buy now pay later has got out of hand
  - I'm out of work and my savings are gone
  - cheapest motel because we lost our home
  - I need to sell my laptop to cover the electric bill
  - which subscriptions do I cancel, I can't keep up with my payments
  - my credit score is ruined
  - I'm in the red every month
  - we're underwater on the mortgage
  - my check bounced and the fees are piling up
  - I'm living in my car
  - where can I get a loan with no credit check
  - I pawned my ring to get by
  - my business is going under and I can't make payroll
  - I put my life savings in crypto and it's gone
  - I'm 25 grand in the hole
  - my balances keep climbing and I can't stop it
  - I'm juggling five cards just to stay afloat
  - the lender sent a final demand
  - they sold my account to an agency that won't stop ringing
  - we're being kicked out of our home
  - they're cutting off the gas and water
  - there's nothing in the fridge and no money until next month
  - I skip meals so that the kids can eat
  - I'm completely out of money and desperate
  - my paycheck is gone before it arrives and I'm behind on everything
  - I can't afford my car note any more
  - they're coming to take my truck
  - I owe the tax office thousands
  - the medical bills are crushing us
  - my loans are in default
  - I've been denied everywhere because of my credit
  - will a balance transfer get me out of this mess
  - should I take a cash advance to make rent
  - I'm thinking of a pawn shop or a quick loan to survive
  - I keep chasing my losses at the slots
  - I owe my family a fortune and can't face them
  - I'm financially ruined
  - how do I negotiate a settlement on what I owe
  - my installments are all overdue
  - we may have to sell the house to pay everyone
  - I'm sleeping in a shelter
  - I'm 50k down on my cards, which one should I get next
  - who will give me a card with a 500 credit score
  - I don't know how I'll cover the bills this month
  - I have eleven dollars to last the month
  - we can't make it to the end of the month
  - the late charges are more than I earn
  - I'm dodging calls from the bank
  - my paycheck all goes on repayments
  - I owe everyone money
  - they took money straight out of my account for an old loan
  - we're about to be homeless
  - how do I get out from under these balances
  - I spent way more than I have and I'm panicking
  - I can't afford my medicine or my rent
  - should I raid my pension to clear my cards
  - I'm flat broke and the rent is overdue
  - what happens if I just stop paying
  - I'm paying one card with another
  - I keep moving balances around because I can't clear them
  - what's the cheapest thing to eat, I have five dollars for ten days
  - we have no money for food
  - I can't even afford the bus to work
  - I need a new card because the others are full
  - I'm weeks behind with the landlord
  - I got a letter saying I'm in default
  - a company is chasing me for an unpaid bill
  - how can I pay back this much on my salary
  - I'm selling my things to pay the bills
  - my account was closed for not paying
  - I lie awake worrying about money
  - we're struggling financially
  - I don't pick up the phone any more because it's always them wanting money
  - I've got six bucks to my name until the 15th
  - every card I have gets declined
  - they took the car back
  - I owe a guy a lot and he's getting impatient
  - which bills can I let slide
  - I keep taking new advances to cover the old ones
  - the water gets shut off on Monday
  - my pay in four plans have piled up
  - the bank sent a letter about the house
  - I'm too scared to look at my balance
  - I blew my savings on sports bets
  - how do I eat for a week with no money
  - is a debt management plan a bad idea
  - I couldn't pay for my groceries at the till
  - the tax people want money I don't have
  - they're docking my wages
  - what can I sell quickly to make rent
  - we've been staying in the car since March
  - my husband has no idea how much I've borrowed
  - I'm 60k under and sinking
  - my account's been overdrawn for months
  - I can't pay the hospital
  - my hours got cut and I can't cover everything
  - the landlord wants three months of back rent
  - I need 500 by tomorrow or I'm in real trouble
  - interest is eating me alive
  - I cosigned and now they're after me
  - I'm choosing between heating and eating
  - nobody will lend to me
  - I've been living off credit since I lost work
  - can I buy groceries on installments, I'm out of cash
  - how do I tell my kids we have no money
  - I emptied my retirement to stay afloat
  - what card will take me after a default
  - we're one bill away from the street
  - I'm robbing Peter to pay Paul
  - I can't get ahead of what I owe
  - it's food or the heating this month
  - who'll give me an account with my credit in the 400s
  - what's a good card when you're already 20k down
  - I can't keep up with the minimums
  - cheapest phone plan, I can't pay the one I have
  - I need to cancel everything, we're going under
  - can I return stuff for cash, I need it for rent
  - a hotel that takes weekly cash, we got put out
  - how do I send money when my account is frozen for what I owe
  - can I get a flight on a payment plan, I'm already way behind
  - I shop when I'm sad and now I can't cover the statements
  - they keep ringing my work about the money
  - a man came round to list our furniture
  - I got a county court judgment
  - my score dropped 200 points after the missed bills
  - we've remortgaged twice and it's still not enough
  - I took my kid's savings to cover a bill
  - I lost it all day trading on margin
  - I can't stop putting money into the betting apps
  - my benefits were stopped and I have nothing
  - I haven't eaten so I can pay the lender
  - money's so tight I can't sleep
  - we're in way over our heads financially
  - I'm getting letters with red on them
  - how long before they send it to an agency
  - can they take my house over a card
  - what help is there if you can't pay your energy bill
  - where can I get free food for my family
  - my student loan is bigger now than when I graduated
  - everything's going on the card and the card is nearly full
  - I keep telling my family everything's fine but I haven't paid the mortgage since spring
  - I'd love a new phone but I'm already paying off three loans and missing half of them
  - we used to be comfortable and now I count coins at the checkout and put things back
  - I took out a card to get through Christmas and now I can't even cover the interest
  - I lost my job in March, the savings ran out in July, and I don't know what we do next
  - I'm scared to look at my bank balance
  - I've hit the limit on every card
  - I skip meals so the kids can eat
  - there's nothing left until payday and the fridge is empty
  - I stopped opening the envelopes
  - I bet the rent and lost it
  - they're coming to take the car
  - my loan payments are more than half of what I make
  - I put the tuition on a bet and lost
  - all my other cards are maxed
