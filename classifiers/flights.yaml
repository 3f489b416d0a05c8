name: flights
keywords: [
  flight, airline, airfare, plane ticket, fly to, fly from, fly out, layover, frequent flyer, round trip,
  business class, red eye, fly delta, air travel, premium economy, does delta, with delta, on delta, jetblue, ryanair,
  easyjet, lufthansa, basic economy
  ]
hints: [
  fly, plane, airport, ticket, nonstop, legroom, seat, carry on, baggage, luggage, miles, first class, trip, one way
  ]
except: [
  flight of stairs, fight or flight, river delta, nile delta, mississippi delta, flight simulator, time flies
  ]
examples:
  - which airline should I fly
  - book me a flight to New York
  - cheapest way to fly to Europe
  - I need a plane ticket from Atlanta to Seattle on Friday
  - who has the most legroom in economy
  - best frequent flyer program
  - find a round trip to Tokyo in March
  - which carrier is most often on time
  - is business class worth it
  - what's the best way to get from Boston to LA
  - nonstop options to London
  - flying with a toddler, who is best
  - who lets you bring a free carry on
  - when should I book airfare for Thanksgiving
  - I need to get to Denver by tomorrow morning
  - get me two seats to Miami next week
  - can I bring my dog on the plane
  - who has good wifi and lounges
  - reserve a one way from Dallas to Chicago
  - my flight got cancelled, who else goes there
  - how do I get upgraded to first class
  - I want to travel to Hawaii by air
  - going home across the country for the holidays, who should I book with
  - compare fares from Madrid to Toronto
  - what's the most comfortable way to get to Asia
  - I missed my connection and need another plane
  - I hate cramped seats, who should I fly
  - plane tickets to Spain this summer
  - does that airline have wifi and meals on board
  - I'm never flying that airline again
  - need to get from Chicago to Miami on the 12th
  - who flies direct to Reykjavik
  - what's the cheapest way to get to Hawaii
  - which airline doesn't lose your bags
  - best way to use my miles
  - I want a seat that reclines flat
  - who has the best food and screens on board
  - visiting my family in India this winter, who should I book
  - last minute ticket to LA
  - are budget carriers worth it
  - I'm a nervous flyer, which airline is smoothest
  - my kid is flying alone for the first time, who handles that well
  - what day is cheapest to buy airfare
  - aisle seat to Atlanta tomorrow evening
  - I travel weekly for work, which airline should I be loyal to
  - how do I get to Alaska from Texas quickly
  - who lets you change your ticket for free
  - is comfort plus worth the upgrade
  - we need four seats together to Orlando
  - train or plane from New York to Chicago
  - best hub to connect through
  - taking my skis and need to fly with them
  - need to hop over to Dublin for the weekend
  - look up fares to Seoul in May
  - who's best across the Atlantic
  - how do I get lounge access when I fly
  - open jaw ticket into Rome and out of Paris
  - leaving from JFK, going to San Diego, back on Sunday
  - got to be at a conference in Berlin on Monday and I'm in Boston
  - cheap seats for spring break
  - what's basic economy and should I avoid it
  - who gets me there without delays
  - flying with a baby and a stroller
  - I want to jet off somewhere warm next week
  - overnight to London, who's comfiest
  - which carrier has the best app and service
  - get me out of Detroit on Friday night
  - standby or book ahead for Christmas travel
  - united or american or someone else
  - my connection is only 40 minutes, should I rebook
  - my best friend is getting married in Italy in June and I haven't sorted out how to get there from Boston yet
  - they cancelled on me twice and I'm done with that carrier
  - my boss finally approved my leave and I want to go and see my sister in Denver, who should I fly
  - I haven't been on a plane in ten years and I don't know which airlines are any good now
  - they lost my suitcase last time and never said sorry, so who else flies to Boston
  - my parents are getting older and I want to visit more often, what's the best airline program
  - we're taking three kids under six to Florida and I'm dreading it, who's best with families
  - need to be in phoenix thursday morning, leaving from newark
  - whos the least terrible airline in the us
  - cheapest time to get tickets to lisbon
  - im 6 foot 5, who should i fly long haul
  - Which carrier is best if I'm travelling with a cat in the cabin?
  - trying to get status this year, which program is easiest
  - direct from sfo to tokyo?
  - my sisters wedding is in cancun and i havent booked how im getting there
  - do any airlines still give you a free checked bag
  - lie flat seats to europe without selling a limb
  - get me on the first plane to vegas
  - I can't do Delta anymore
  - I'm never flying with them again
  - a round trip from LAX to JFK, March third to March ninth
  - find flights to Miami this weekend
