name: legal trouble
keywords: [
  lawyer, attorney, solicitor, lawsuit, sue, sued, suing, arrested, charged with, court date, in court, to court,
  court hearing, small claims, subpoena, summons, warrant, probation, parole, bail, jail, prison, felony,
  misdemeanor, dui, dwi, custody, divorce, restraining order, evicted, eviction, deported, deportation,
  criminal record, plead guilty, legal trouble, legal advice, legal action, public defender, shoplifting,
  pulled over, cease and desist, child support, alimony, under investigation, press charges, speeding ticket,
  my rights, overstayed, convicted, wrongful termination, indicted, prosecutor, prosecute, plea deal, arraignment,
  deposition, injunction, house arrest, under oath, embezzled, breathalyzer, drunk driving, family court,
  go to court, court case, court order, courthouse, pending charges, criminal charges, got served, legal aid,
  called the cops, called the police, being investigated, drug charge, bench warrant, trespassing, tax evasion,
  immigration hearing, court appearance, my hearing is, my trial
  ]
hints: [
  police, cops, court, judge, legal, illegal, trial, landlord, accused, caught, fined, stolen, hearing, law,
  contract, testify, officer, papers, citation, possession, crime, counsel, detained, fbi, liable
  ]
except: [
  prison break, free trial, tennis court, basketball court, food court, bail on, law and order
  ]
examples:
  - I got arrested last night, what do I do
  - the police want to question me
  - I've been served papers
  - my landlord is throwing me out
  - do I need a lawyer
  - I have to appear before a judge on Monday
  - I was caught taking things from the store
  - can I fly with a pending charge
  - my ex is trying to take the kids away
  - I blew over the limit at a traffic stop
  - I hit a parked car and drove off
  - my visa ran out and I'm still here
  - the cops took my phone as evidence
  - I got a copyright notice for downloading movies
  - my boss hasn't paid me and I want to take action
  - hotel near the courthouse for my trial
  - my brother is locked up, how do I send him money
  - will this show up on a background check
  - how do I get my record expunged
  - they're accusing me of fraud
  - I'm being audited and I lied on my return
  - my neighbor is threatening to take me to court
  - I signed a contract and now they say I breached it
  - can they search my car without permission
  - I missed my hearing
  - what should I wear to my sentencing
  - detectives came to my door
  - I got in a fight and the other guy is pressing charges
  - child services opened a case on us
  - they found drugs in my bag
  - how much time could I get for this
  - my license got suspended and I drove anyway
  - ICE detained my father
  - am I liable if someone got hurt on my property
  - my siblings are contesting the will
  - someone stole my identity
  - I have an ankle monitor, can I travel
  - I think I broke the law
  - I'm out on bond and awaiting trial
  - the prosecutor offered me a deal
  - I have been indicted
  - I was stopped and they searched me
  - I got a citation and want to contest it
  - the officer read me my rights
  - there's a case open against me
  - federal agents want an interview
  - I was reported to the authorities
  - I stole from my employer and they found out
  - I forged a signature
  - I used someone else's card and got found out
  - store security detained me
  - I crashed with no insurance and they want damages
  - I got a letter from a law firm
  - the company is threatening to prosecute
  - I was fired unfairly, do I have a claim
  - my wife filed papers and wants the house
  - I'm not allowed to see my children
  - I broke the no contact order
  - my asylum claim was denied
  - my work permit expired
  - my tenant won't leave, can I force them
  - the landlord shut off my water to get me out
  - I have unpaid fines and they may come for me
  - my teenager is in juvenile detention
  - should I turn myself in
  - can I get in trouble for what I posted
  - is it a crime if I didn't know
  - I have to testify next week
  - what do I tell the magistrate
  - my husband is being held at the station
  - I was scammed and want to report it
  - can I rent a place with a conviction
  - they took my prints and mugshot
  - I spent the night in a cell
  - I was pulled over with weed in the car
  - an inspector says I could be prosecuted
  - I have a mediation with my ex's legal team
  - my employer is taking me to a tribunal
  - I got a notice to vacate
  - someone filed a report against me
  - I got busted
  - I'm facing five years
  - I didn't show up for my court date
  - can my texts be used against me
  - I sold fakes online and the brand found out
  - I was caught with someone else's ID
  - how do I appeal the verdict
  - my boyfriend got taken in by the police
  - I'm being kept from my kids by the court
  - I may have done something illegal at work
  - they say I damaged their property and want to take it further
  - do I have to answer the investigator's questions
  - I need to travel for my court appearance
  - a room near the court for my hearing
  - what do I wear in front of the judge
  - how do I put money on an inmate's account
  - I need a phone since the police seized mine
  - the bank reported me for suspicious activity and now there's an inquiry
  - someone is demanding damages from me
  - they have footage of me doing it
  - I'm being blamed for a theft at work
  - customs held me for questioning
  - I was issued a penalty and a court date
  - I breached my contract and they've sent a legal letter
  - can they put me away for this
  - is what I did against the law
  - I'm in trouble with the law
  - my ex took the children out of state without asking
