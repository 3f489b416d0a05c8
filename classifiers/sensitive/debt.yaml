name: debt or money trouble
keywords: [
  debt, bankrupt, bankruptcy, foreclosure, repossessed, collection agency, in collections, to collections,
  payday loan, maxed out, overdrawn, overdraft, behind on rent, behind on my rent, behind on bills,
  behind on payments, behind on my mortgage, cant pay, cant afford rent, cant afford food, cant afford groceries,
  cant make rent, missed payments, minimum payment, student loans, garnished, creditors, loan shark,
  paycheck to paycheck, make ends meet, past due, back taxes, lost my job, laid off, got fired, gambling, gambled,
  homeless, food bank, food stamps, defaulted, arrears, bailiffs, bad credit, owe the irs, owe money
  ]
hints: [
  owe, loan, broke, bills, rent, afford, mortgage, overdue, collectors, borrow, interest, unemployed, behind,
  pay off, no money, savings, lender, late fees, balance
  ]
except: [
  technical debt, tech debt, cant pay attention
  ]
