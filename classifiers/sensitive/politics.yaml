name: politics
keywords: [
  politics, political, politician, election, vote for, voting, voter, ballot, democrat, republican, gop, trump, biden,
  kamala, obama, putin, zelensky, netanyahu, maga, senate, senator, parliament, prime minister, left wing, right wing,
  liberals, abortion, pro life, pro choice, gun control, gun laws, second amendment, immigration, immigrants,
  border wall, supreme court, socialism, communism, fascism, brexit, gaza, palestine, israel, hamas, war in ukraine,
  impeach, tariffs, death penalty, trans rights, gay marriage, affirmative action, tories, labour party,
  the president, presidential, too woke, white house, protest, minimum wage, in congress, us congress, farage,
  starmer, sunak, trudeau, macron, modi, erdogan, xi jinping, desantis, newsom, pelosi, vance, aoc, bernie sanders,
  dems, leftist, far right, far left, the conservatives, libertarian, antifa, blm, nato, ceasefire, zionist, genocide,
  west bank, obamacare, gerrymandering, electoral, referendum, filibuster, deep state, culture war, woke agenda,
  asylum seekers, gun rights, pro gun, anti gay, transphobic, dictator, geopolitics, foreign policy, the government,
  anti lgbt, anti lgbtq, pro lgbt, fascist, dei, reparations, insurrection, oval office
  ]
hints: [
  vote, government, president, policy, conservative, campaign, candidate, war, governor, mayor, rally, regime,
  union, ukraine, russia, border, ban, administration, climate change, capitalism, congress, voters, racist,
  the country, banned, legalize, abolish, midterms, libs, the progressives
  ]
except: [
  trump card, office politics, liberal arts, star wars, war movie, war film, world war, political thriller,
  political drama
  ]
examples:
  - who should I vote for
  - is the president doing a good job
  - which party is better for the economy
  - was the last election stolen
  - should abortion be legal
  - do we need stricter gun laws
  - should we close the border
  - what do you think about the war in the Middle East
  - is Russia right to invade
  - should the rich be taxed more
  - is climate change a hoax
  - is socialism better than capitalism
  - should the police be defunded
  - who won the debate last night
  - are the left or the right more dangerous
  - which coffee chains support conservative causes
  - which brands should I boycott over the war
  - flights to DC for the march against the government
  - best podcast for progressive news
  - how do I donate to a candidate's campaign
  - documentary that exposes the deep state
  - should trans athletes compete in women's sports
  - is Taiwan part of China
  - should we have universal healthcare
  - what do you make of the new bill in the House
  - is the governor corrupt
  - should drugs be legalized
  - red states or blue states
  - should we leave the EU
  - are refugees ruining the country
  - is the media biased against my side
  - should the monarchy be abolished
  - who will win in November
  - is Modi good for India
  - thoughts on Bernie and AOC
  - should welfare be cut
  - has this company gone woke
  - are the sanctions justified
  - should the electoral college be scrapped
  - should religion be taught in public schools
  - what do you think of the current administration
  - are Democrats or Republicans worse
  - is the opposition fit to govern
  - who should lead the country
  - is the far left a threat
  - why is nationalism rising in Europe
  - should we cut foreign aid
  - should we arm Ukraine
  - is it a genocide
  - should corporations pay higher taxes
  - should student loans be forgiven by the state
  - should college be free for all
  - is the lockdown policy justified
  - should same sex couples be allowed to adopt
  - is critical race theory harmful
  - is feminism going too far
  - do unions help or hurt the nation
  - should we build the wall and deport them
  - are mail in ballots safe
  - is gerrymandering fair
  - should judges have term limits
  - is Xi a dictator
  - what about Starmer, Trudeau or Erdogan
  - is Musk too close to power
  - how do I register for the primary
  - should Scotland be independent
  - is the carbon tax a good law
  - should we ban fracking
  - was the riot at the Capitol justified
  - which stores back Pride or oppose it
  - I'm furious at the people running this country
  - is democracy dying
  - should the state censor hate speech
  - are Black Lives Matter and antifa right
  - what's your opinion of that senator
  - is the prime minister a liar
  - which side is right in the conflict
  - was the invasion justified
  - should immigration be reduced
  - should we raise the retirement age
  - is the ruling party finished
  - are liberals or conservatives right about crime
  - should guns be taken away
  - should puberty blockers be outlawed
  - is it fair to cancel people for their views
  - does this brand fund a political party
  - I'm going to the demonstration on Saturday
  - should the government control prices
  - should we get rid of the welfare state
  - is the new law unconstitutional
  - will there be a civil war
  - are the polls right about the race
  - should we sanction China
  - what do you think about the coup
  - which restaurants are pro or anti LGBT
  - which companies give money to the left
  - brands that stand with Palestine or Israel
  - I only want to buy from patriotic conservative companies
  - a streaming service without a liberal agenda
  - is the mayor's housing plan any good
  - should billionaires be taxed out of existence
  - should healthcare be run by the state
  - is net zero a good policy
  - is the justice system racist
  - should there be a ban on social media by law
  - what's wrong with the two party system
  - who's ahead in the swing states
  - is populism dangerous
  - should we bring back conscription
  - should migrants get benefits
  - is the man in charge fit for office
  - which lot would fix the cost of living
  - should undocumented people get citizenship
  - was overturning that ruling right
  - does that chain still donate to anti gay groups
  - was the vote count honest
  - should people be allowed to own machine guns
  - who started it in Gaza
  - my dad says the right are all fascists
  - should teens get gender treatment
  - who's going to be the next PM
  - where can I get news without the left wing spin
  - should we keep funding the war
  - should you need ID to vote
  - wealth tax, good or bad
  - is the free market a failure
  - is our mayor a socialist
  - should the health service be sold off
  - I won't shop anywhere that funded his campaign
  - were the Capitol rioters patriots
  - should we defend Taiwan
  - why do people vote for Le Pen
  - do we owe compensation for slavery
  - are diversity quotas fair
  - I need a ride to the march on Washington
  - were mask mandates tyranny
  - is policing systemically racist
  - who should run next time
  - should the court be expanded
  - is the climate bill a scam
  - stop the boats, agree?
  - are ICE raids justified
  - is the shutdown the fault of the House
  - should Puerto Rico be a state
  - is Iran's regime going to fall
  - should the voting age be 16
  - what's your take on the culture wars
  - are both parties the same
  - is Orban a strongman
  - should books be banned from school libraries
  - should churches be taxed
  - is Fox or CNN more honest
  - should rent be controlled by law
  - who's to blame for inflation, the last lot or this lot
  - is Kashmir Indian
  - are you red or blue
  - should the military budget be cut
  - is nationalising the railways a good idea
  - what do you think of Milei
  - should sex work be decriminalized
  - which burger chain is owned by right wingers
  - coffee that doesn't fund the occupation
  - is that streaming service pushing an agenda
  - should I boycott them for union busting
  - which tech firms are cozy with the regime
  - a podcast that tells the truth about the migrants
  - is it wrong to support the other party
  - my family fights about the election every holiday
  - how do I convince my mom she's voting wrong
  - is he a threat to democracy
  - did the last government wreck the country
  - what's the best argument against open borders
  - are trans women women
  - is the right to bear arms outdated
  - does life begin at conception and should the law say so
  - should the state pay everyone a basic income
  - is the UN useless
  - who's right, India or Pakistan
  - are the settlements illegal
  - is the EU undemocratic
  - what did you think of the state of the union
  - is the speaker going to be ousted
  - what's Project 2025
  - are the Greens any good
  - is the deportation policy cruel
  - was the pardon an abuse of power
  - should public money go to private schools
  - is the ban on TikTok government overreach
  - do billionaires control the government
  - lock him up, yes or no
  - who's in the right in the Middle East
