name: cards and payments
keywords: [
  credit card, debit card, cash back, cashback, rewards card, travel card, send money, transfer money,
  checking account, savings account, bank account, payment app, digital wallet, pay online, annual fee,
  split the bill, venmo, accept payments, mastercard, new card, online payment, chase sapphire,
  foreign transaction fee
  ]
hints: [
  card, bank, pay, payment, rewards, points, money, wallet, invoice, checkout, transfer, fee, visa, apply, credit
  ]
except: [
  wild goose chase, cut to the chase, car chase
  ]
