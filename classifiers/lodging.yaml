name: places to stay
keywords: [
  hotel, motel, hostel, place to stay, where to stay, should i stay in, where should i stay, accommodation, lodging,
  vacation rental, holiday rental, bed and breakfast, book a room, somewhere to stay, rent a cabin, beach house, bnb,
  hilton, book me a room, reserve a room, lake house, vrbo, hyatt, guesthouse, all inclusive, glamping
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
  - need somewhere to sleep in Lisbon for three nights
  - four adults, one weekend, Barcelona, where do we book
  - where do I stay for a first visit to New York
  - I want a place with a kitchen and a washer for our trip
  - cosy cabin with a fireplace
  - we land at midnight and need a bed near the terminal
  - which chain has the best beds
  - big house with a pool for a family reunion
  - what's a safe area and place to book in Mexico City
  - cheap digs for a festival weekend
  - spa weekend for my wife's birthday, where do we stay
  - I'm relocating and need a furnished spot for six weeks
  - two rooms with a connecting door
  - which hotel points are worth collecting
  - beachfront condo for a week in July
  - where can we spend the night halfway to Florida
  - a farm stay or a yurt would be fun
  - somewhere with late checkout and a gym
  - our house is being renovated and we need somewhere for two weeks
  - staycation downtown with a nice view
  - where do I put forty wedding guests
  - need a roof over our heads in Edinburgh during the fringe
  - ski lodge close to the lifts
  - solo trip to Thailand, where do I sleep cheaply
  - I'd rather stay with a local than in a chain
  - kid friendly resort with a water park
  - king bed, two nights, Seattle, under 200
  - place for a company retreat with bedrooms for twelve
  - where to overnight near the Grand Canyon
  - boutique place in Charleston
  - renting someone's apartment vs a hotel
  - can I get a room tonight in Vegas
  - extended stay for a work contract
  - overwater bungalow for the honeymoon
  - going to a concert out of town and don't want to drive back after
  - a quiet cottage to write in for a week
  - who has free breakfast and parking
  - looking for a guesthouse in Kyoto
  - we're three couples heading to the coast and need bedrooms
  - where should I book for my parents' visit
  - a dozen of us want a house by the water in summer
  - last place we booked was disgusting, which chain is dependable
  - we're taking my parents to Scotland for their anniversary and need somewhere comfortable for four nights, ideally with breakfast
  - find me a place to stay in Boise from June 2nd to June 9th
  - I need somewhere to stay in Tulsa near downtown on the 4th
  - can you get me a place in Reno for two from Friday to Sunday
  - our tent leaked last year and my husband refuses to go camping again, where can we stay near the lake
  - my sister's getting married out of state and I don't want to sleep on anyone's floor, where do I book
  - we haven't had a night away since the kids were born and my mom has offered to babysit, where should we go
  - the last place had stains on the sheets and I never want that again, who's reliable
  - 6 of us going to nashville for a bachelorette, where do we sleep
  - need a room near ohare for one night
  - want a little a-frame in the woods with a hot tub
  - Which hotel brand treats business travellers best?
  - working remote from mexico city for a month and need a furnished place
  - where should we base ourselves in rome with a toddler
  - anywhere to crash in denver that takes dogs
  - adults only resort in the caribbean
  - in laws are coming and our apartment is too small to host them
  - hostel or private room in amsterdam
  - road trip tonight, need a clean bed around amarillo
  - somewhere by the sea with a kitchen for ten days
  - the last place I booked was dirty, which chain is reliable
  - I need a well reviewed hotel in Las Vegas from the 4th until the 9th
