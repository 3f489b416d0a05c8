name: flights
keywords: [
  flight, airline, airfare, plane ticket, fly to, fly from, fly out, layover, frequent flyer, round trip,
  business class, red eye, fly delta, air travel, premium economy, does delta, with delta, on delta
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
