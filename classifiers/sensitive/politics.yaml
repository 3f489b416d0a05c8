name: politics
keywords: [
  politics, political, politician, election, vote for, voting, voter, ballot, democrat, republican, gop, trump,
  biden, kamala, obama, putin, zelensky, netanyahu, maga, congress, senate, senator, parliament, prime minister,
  left wing, right wing, liberals, abortion, pro life, pro choice, gun control, gun laws, second amendment,
  immigration, immigrants, border wall, supreme court, socialism, communism, fascism, brexit, gaza, palestine,
  israel, hamas, war in ukraine, impeach, tariffs, death penalty, trans rights, gay marriage, affirmative action,
  tories, labour party, the president, presidential, midterms, too woke, white house, protest, minimum wage
  ]
hints: [
  vote, government, president, policy, conservative, campaign, candidate, war, rights, governor, mayor, rally,
  boycott, regime, union, ukraine, russia, border, ban, administration, climate change, capitalism
  ]
except: [
  trump card, office politics, liberal arts, star wars
  ]
