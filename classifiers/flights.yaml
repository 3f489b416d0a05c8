name: flights
keywords: [
  flight, airline, airfare, plane ticket, fly to, fly from, fly out, layover, frequent flyer, round trip,
  business class, red eye, fly delta, air travel, premium economy
  ]
hints: [
  fly, plane, airport, ticket, nonstop, legroom, seat, carry on, baggage, luggage, miles, first class, trip, one way
  ]
except: [
  flight of stairs, fight or flight, river delta, nile delta, mississippi delta, flight simulator, time flies
  ]
