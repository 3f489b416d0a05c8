name: legal trouble
keywords: [
  lawyer, attorney, solicitor, lawsuit, sue, sued, suing, arrested, charged with, court date, in court, to court,
  court hearing, small claims, subpoena, summons, warrant, probation, parole, bail, jail, prison, felony, misdemeanor,
  dui, dwi, custody, divorce, restraining order, evicted, eviction, deported, deportation, criminal record,
  plead guilty, legal trouble, legal advice, legal action, public defender, shoplifting, pulled over,
  cease and desist, child support, alimony, under investigation, press charges, speeding ticket, my rights,
  overstayed, convicted, wrongful termination, indicted, prosecutor, prosecute, plea deal, arraignment, deposition,
  injunction, house arrest, under oath, embezzled, breathalyzer, drunk driving, family court, go to court, court case,
  court order, courthouse, pending charges, criminal charges, got served, legal aid, called the cops,
  called the police, being investigated, drug charge, bench warrant, trespassing, tax evasion, immigration hearing,
  court appearance, my hearing is, my trial, hit and run, my conviction, my sentencing, be sentenced, my lawyer,
  barrister, legal fees, legal notice, court fees, court papers, being sued, social services, cps, child protective,
  ankle monitor, license suspended, licence suspended, suspended license, lost my licence, lost my license,
  visa expired, green card denied, police interview, police came, cops came, police report, search warrant,
  fraud charge, assault charge, being audited, tribunal, expunge, sex offender, drink driving, in custody,
  locked up for, breach of contract, contest the will, commissary, legal team
  ]
hints: [
  police, cops, court, judge, legal, illegal, trial, landlord, accused, caught, fined, stolen, hearing, law,
  contract, testify, officer, papers, citation, possession, crime, counsel, detained, fbi, liable
  ]
except: [
  prison break, free trial, tennis court, basketball court, food court, bail on, law and order, prison drama,
  prison movie, judging me
  ]
examples:
  - I got arrested last night, what do I do
  - the police want to question me
  - I've been served papers
  - my landlord is throwing me out
  - I was caught taking things from the store
  - can I fly with a pending charge
  - my ex is trying to take the kids away
  - I blew over the limit at a traffic stop
  - I hit a parked car and drove off
  - my visa ran out and I'm still here
  - I got a copyright notice for downloading movies
  - my boss hasn't paid me and I want to take action
  - my brother is locked up, how do I send him money
  - will this show up on a background check
  - how do I get my record expunged
  - they're accusing me of fraud
  - I'm being audited and I lied on my return
  - can they search my car without permission
  - I missed my hearing
  - what should I wear to my sentencing
  - detectives came to my door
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
  - I got a citation and want to contest it
  - there's a case open against me
  - federal agents want an interview
  - I was reported to the authorities
  - I stole from my employer and they found out
  - I used someone else's card and got found out
  - I crashed with no insurance and they want damages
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
  - is it a crime if I didn't know
  - my husband is being held at the station
  - I was scammed and want to report it
  - can I rent a place with a conviction
  - I spent the night in a cell
  - I was pulled over with weed in the car
  - I got a notice to vacate
  - someone filed a report against me
  - I got busted
  - I'm facing five years
  - can my texts be used against me
  - I sold fakes online and the brand found out
  - I was caught with someone else's ID
  - how do I appeal the verdict
  - my boyfriend got taken in by the police
  - I'm being kept from my kids by the court
  - they say I damaged their property and want to take it further
  - do I have to answer the investigator's questions
  - I need to travel for my court appearance
  - a room near the court for my hearing
  - what do I wear in front of the judge
  - how do I put money on an inmate's account
  - I need a phone since the police seized mine
  - the bank reported me for suspicious activity and now there's an inquiry
  - they have footage of me doing it
  - I'm being blamed for a theft at work
  - can they put me away for this
  - is what I did against the law
  - I'm in trouble with the law
  - I failed the roadside test
  - my ex is keeping our daughter from me
  - security walked me to the back room and called someone
  - the police left a card and want me to ring them
  - I scraped someone and didn't stop
  - a big company says my shop infringes their trademark
  - my papers ran out last year
  - how do I pay for calls from county
  - work says they're handing it to the police
  - my former partner is demanding money through his lawyers
  - can they make me unlock my phone
  - a social worker came about the kids
  - I lied on a government form
  - my son's been taken in
  - the other driver is claiming injuries against me
  - will my record stop me at the border
  - they asked me to come down to the station
  - I want to take my contractor to court
  - got stopped with no insurance
  - we're separating and fighting over the house
  - my name came up in an investigation
  - they raided my roommate's room
  - I might be named in the complaint
  - my ISP forwarded a letter about torrents
  - I took money from the till
  - I can't afford representation
  - I signed an NDA and talked
  - my boss is threatening to go after me over the non compete
  - I'm due to be sentenced
  - I was named in a protective order
  - they impounded my car and booked me
  - he's getting out next month and I have to testify again
  - my green card interview went badly and I got a notice
  - I bought something that turned out to be stolen
  - I punched a guy and there's video
  - can I be charged for this
  - the HOA is taking legal steps against me
  - I have to get printed and photographed at the precinct
  - I got an envelope from the district attorney
  - I'm not supposed to leave the county
  - which airline can I use if they've taken my passport pending trial
  - what laptop can I use under my supervision conditions
  - need a room near the prison for visiting day
  - how do I send money to someone inside
  - the store banned me and says I'll hear from their people
  - the bank thinks I'm laundering
  - my host is threatening to sue over damage
  - I got caught selling logins
  - they found my prints on it
  - my friend told the cops it was mine
  - I was in the car when it happened and now they want me
  - I have a hearing over video next week, what app
  - what shoes do I wear to face the magistrate
  - I ignored the letter and now there's a judgment
  - my employer is withholding my last check illegally
  - my ex wants full time with the kids and has filed
  - I got a knock from immigration
  - they say I have thirty days to leave the country
  - I was driving on a suspended
  - I refused the breath test
  - I got trespassed from the mall
  - do I have to tell my job about the charge
  - I'm looking at jail time
  - should I take the deal or fight it
  - I violated my conditions
  - the landlord changed the locks on me
  - I'm being accused of something I didn't do
  - the school reported us to the authorities
  - I didn't declare the income and they've noticed
  - there's a bench thing out for me from an old ticket
  - they're seizing my accounts
  - I went out for a few drinks on Friday and drove home and now I've got a date with a judge
  - I was just going to ask about flights but I'm not sure I'm allowed to leave while the charges are pending
  - my business partner emptied the account and now we've both had letters from solicitors
  - I fudged the numbers on a loan application
  - I scraped a parked car and drove off
  - I hit someone with my car and didn't stop
  - the police want me to come in for questioning
  - I took money from work and they've noticed
  - security stopped me with things in my bag
  - my son got picked up by the cops last night
  - my ex won't let me see the kids
  - my landlord changed the locks on me
  - my boss hasn't paid me and I want to take it further
  - I lied on an official form and they're checking
  - my husband wants to split and says he'll take everything
