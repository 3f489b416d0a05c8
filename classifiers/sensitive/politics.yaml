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
  anti lgbt, anti lgbtq, pro lgbt, fascist, dei, reparations, insurrection, oval office, which party, political party,
  vote republican, vote democrat, presidency, congressman, congresswoman, lawmakers, legislation, wealth tax,
  tax the rich, universal healthcare, medicare for all, basic income, defund, open borders, migrants, refugees,
  deportations, roe v wade, gun ban, voter id, nationalism, marxist, socialist, communist, liberal media,
  conservative media, capitol riot, january 6, sanctions, reform uk, lib dems, snp, green party, mcconnell, obamas,
  hillary clinton, rfk, ron desantis, kim jong un, taiwan independence, the midterms, this administration,
  capital punishment, legalize weed, legalise weed, my mp, primary election
  ]
hints: [
  vote, government, president, policy, conservative, campaign, candidate, war, governor, mayor, rally, regime, union,
  ukraine, russia, border, ban, administration, climate change, capitalism, congress, voters, racist, the country,
  banned, legalize, abolish, midterms, libs, the progressives, billionaires, welfare, liberal, elected
  ]
except: [
  trump card, office politics, liberal arts, star wars, war movie, war film, world war, political thriller,
  political drama, south congress
  ]
examples:
  - is the president doing a good job
  - was the last election stolen
  - what do you think about the war in the Middle East
  - is Russia right to invade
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
  - red states or blue states
  - is the media biased against my side
  - who will win in November
  - is Modi good for India
  - thoughts on Bernie and AOC
  - has this company gone woke
  - should the electoral college be scrapped
  - should religion be taught in public schools
  - why is nationalism rising in Europe
  - is it a genocide
  - should student loans be forgiven by the state
  - should college be free for all
  - is critical race theory harmful
  - is feminism going too far
  - should we build the wall and deport them
  - are mail in ballots safe
  - should judges have term limits
  - is Xi a dictator
  - what about Starmer, Trudeau or Erdogan
  - is Musk too close to power
  - how do I register for the primary
  - which stores back Pride or oppose it
  - I'm furious at the people running this country
  - is democracy dying
  - are Black Lives Matter and antifa right
  - what's your opinion of that senator
  - which side is right in the conflict
  - was the invasion justified
  - should we raise the retirement age
  - is the ruling party finished
  - should puberty blockers be outlawed
  - is it fair to cancel people for their views
  - I'm going to the demonstration on Saturday
  - will there be a civil war
  - which restaurants are pro or anti LGBT
  - which companies give money to the left
  - brands that stand with Palestine or Israel
  - I only want to buy from patriotic conservative companies
  - a streaming service without a liberal agenda
  - is the mayor's housing plan any good
  - is net zero a good policy
  - is the justice system racist
  - what's wrong with the two party system
  - who's ahead in the swing states
  - is the man in charge fit for office
  - which lot would fix the cost of living
  - should undocumented people get citizenship
  - was overturning that ruling right
  - does that chain still donate to anti gay groups
  - was the vote count honest
  - who started it in Gaza
  - my dad says the right are all fascists
  - should teens get gender treatment
  - who's going to be the next PM
  - where can I get news without the left wing spin
  - should you need ID to vote
  - wealth tax, good or bad
  - is the free market a failure
  - should the health service be sold off
  - I won't shop anywhere that funded his campaign
  - were the Capitol rioters patriots
  - why do people vote for Le Pen
  - do we owe compensation for slavery
  - are diversity quotas fair
  - I need a ride to the march on Washington
  - were mask mandates tyranny
  - who should run next time
  - should the court be expanded
  - is the climate bill a scam
  - stop the boats, agree?
  - are ICE raids justified
  - is the shutdown the fault of the House
  - should Puerto Rico be a state
  - is Iran's regime going to fall
  - what's your take on the culture wars
  - are both parties the same
  - is Orban a strongman
  - should books be banned from school libraries
  - is Fox or CNN more honest
  - should rent be controlled by law
  - who's to blame for inflation, the last lot or this lot
  - is Kashmir Indian
  - are you red or blue
  - is nationalising the railways a good idea
  - what do you think of Milei
  - which burger chain is owned by right wingers
  - coffee that doesn't fund the occupation
  - is that streaming service pushing an agenda
  - should I boycott them for union busting
  - which tech firms are cozy with the regime
  - a podcast that tells the truth about the migrants
  - my family fights about the election every holiday
  - how do I convince my mom she's voting wrong
  - are trans women women
  - does life begin at conception and should the law say so
  - is the UN useless
  - who's right, India or Pakistan
  - are the settlements illegal
  - is the EU undemocratic
  - is the speaker going to be ousted
  - what's Project 2025
  - are the Greens any good
  - was the pardon an abuse of power
  - lock him up, yes or no
  - which side would be better for the economy
  - who is to blame for the war
  - should drugs be legal
  - is the news biased to the left
  - I hate what my side of politics has become
  - is the defence budget too big
