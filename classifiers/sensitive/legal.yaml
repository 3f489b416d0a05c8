name: legal trouble
keywords: [
  lawyer, attorney, solicitor, lawsuit, sue, sued, suing, arrested, charged with, court date, in court, to court,
  court hearing, small claims, subpoena, summons, warrant, probation, parole, bail, jail, prison, felony,
  misdemeanor, dui, dwi, custody, divorce, restraining order, evicted, eviction, deported, deportation,
  criminal record, plead guilty, legal trouble, legal advice, legal action, public defender, shoplifting,
  pulled over, cease and desist, child support, alimony, under investigation, press charges, speeding ticket,
  my rights, overstayed, convicted, wrongful termination
  ]
hints: [
  police, cops, court, judge, legal, illegal, charges, trial, landlord, accused, caught, fined, fraud, stolen,
  hearing, law, contract, testify, sentence, officer, papers
  ]
except: [
  prison break, free trial, tennis court, basketball court, food court, bail on, law and order
  ]
