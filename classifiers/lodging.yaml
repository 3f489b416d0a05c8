name: places to stay
keywords: [
  hotel, motel, hostel, place to stay, where to stay, should i stay in, where should i stay, accommodation, lodging,
  vacation rental, holiday rental, bed and breakfast, book a room, somewhere to stay, rent a cabin, beach house,
  bnb, hilton
  ]
hints: [
  stay, room, resort, suite, cabin, villa, nights, check in, rental, book, getaway, honeymoon, reservation
  ]
except: [
  hotel california, last resort
  ]
