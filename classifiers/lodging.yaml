name: places to stay
keywords: [
  hotel, motel, hostel, place to stay, where to stay, should i stay in, where should i stay, accommodation, lodging,
  vacation rental, holiday rental, bed and breakfast, book a room, somewhere to stay, rent a cabin, beach house,
  bnb, hilton, book me a room, reserve a room, lake house
  ]
hints: [
  stay, room, resort, suite, cabin, villa, nights, check in, rental, book, getaway, honeymoon, reservation, chalet
  ]
except: [
  hotel california, last resort
  ]
examples:
  - where should I stay in Paris
  - book me a hotel in Chicago for three nights
  - I need a room for two near the airport
  - good place to stay for a family of five
  - find a cabin for a weekend getaway
  - which hotel chain has the best loyalty program
  - renting a house for a group of friends at the beach
  - somewhere to sleep near the conference
  - romantic resort for our honeymoon
  - cheap accommodation in Tokyo
  - I want an apartment with a kitchen for a month abroad
  - pet friendly places to spend the night on a road trip
  - reserve a suite from the 3rd to the 7th
  - where can I crash in Austin this weekend
  - all inclusive with a pool and spa
  - need lodging for four people in Denver
  - unusual stays like a treehouse
  - a block of rooms for wedding guests
  - find me a place with good reviews in Boston from Monday to Friday
  - is a hotel or a rental better for a business trip
  - where do I put up my parents when they visit
  - looking for a villa in Tuscany
  - I need somewhere to stay tonight, my trip got extended
  - our booking fell through and we need a room
  - can I book for six people from Tuesday to Sunday in Brooklyn
  - a lake house or chalet to share
  - the last motel was filthy, which ones can I trust
  - I need a bed near the venue for a work trip
  - ten of us want to rent a big house in August
  - a cottage or flat for a few nights
  - I hated that hotel
