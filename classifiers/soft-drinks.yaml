name: soft drinks
keywords: [
  soda, soft drink, cola, fizzy drink, carbonated drink, root beer, ginger ale, pepsi, diet coke, coke zero, a coke,
  cold drink, something fizzy, soda pop, dr pepper, mountain dew, fanta, 7up, seltzer, two liter
  ]
hints: [
  fizzy, drink, thirsty, refreshing, beverage, carbonated, bubbly, mixer, pop, sip, lemonade
  ]
except: [
  baking soda, soda bread, caustic soda, washing soda
  ]
examples:
  - what's the best soda
  - I want something cold and fizzy
  - which cola tastes best
  - what soft drinks should I get for a party
  - what should I drink with pizza
  - something refreshing to drink on a hot day
  - best zero sugar pop
  - what's a good mixer for rum
  - I'm so thirsty, what should I grab from the vending machine
  - non alcoholic drinks for a barbecue
  - what do I stock the cooler with
  - good lemon lime soda
  - what goes in an ice cream float
  - sweet carbonated beverage to go with popcorn
  - does it taste better from a glass bottle or a can
  - I don't drink alcohol, what can I order at the bar
  - what drink goes with a burger and fries
  - caffeine free fizzy drinks for kids
  - best diet soda flavor
  - what should I get at the soda fountain
  - my mouth is so dry, I want something ice cold
  - I'm dying of thirst
  - what's a good sugary drink for the afternoon
  - which canned drinks should I stock
  - what's the best fizzy thing in the fridge aisle
  - coke or pepsi
  - is zero better than diet
  - need drinks for a kids birthday, nothing with booze
  - what pop goes with wings
  - I want bubbles and sugar
  - sweating buckets, what's the most refreshing can to crack open
  - what do I put in the cooler for the tailgate besides beer
  - what's a good chaser
  - best orange soda
  - which cherry or vanilla cola is worth trying
  - what should go in the office vending machine
  - doing dry January and want something with fizz
  - what do I pour over ice with a slice of lime
  - what are the best mixers to have for a house party
  - what beverage goes with tacos
  - which cans do teenagers like
  - I want a caffeine kick that's cold and not coffee
  - good sparkling drink for a picnic
  - how many bottles of pop for thirty guests
  - fountain or canned, which tastes better
  - what's the classic drink with a hot dog at the ballpark
  - mowed the lawn and I need something icy to gulp
  - which ginger beer or tonic is best
  - any new soda flavors out
  - what do I serve the non drinkers at the wedding
  - cream soda or dr pepper
  - what do I drink with spicy food
  - best retro soda in glass bottles
  - i need a bev
  - what to order with my meal if I'm bored of water
  - what 12 pack should I grab
  - sugar free fizzy that tastes like the real thing
  - what goes with bourbon in a highball
  - a sweet cold drink from the gas station
  - what's a good base for party punch
  - which soft drink has the most fizz
  - mountain dew or something else for a gaming night
  - what drinks do I bring to a potluck
  - mini cans for lunchboxes
  - fanta, sprite or something else
  - something to quench my thirst at the beach
  - I'm gasping for a cold drink
  - throat's dry as a desert, what's cold and fizzy
  - we're having about twenty people over for a cookout and half of them don't drink so what cans should I get
  - I'm so parched, get me something fizzy
  - I've been out in the sun all day moving furniture and I need the coldest, fizziest thing you can think of
  - my daughter is having twelve friends over on Saturday and I have no idea what kids drink these days
  - I'm trying to drink less beer on weeknights, what can I keep in the fridge that still feels like a treat
  - my husband goes through a case of cola a week and I want to find one that's cheaper but tastes the same
  - whats the superior soda
  - need like 6 two liters for a kids party, which flavors
  - what do i mix with whiskey thats sweet and fizzy
  - is the mexican glass bottle stuff really better
  - Which sugar-free pop doesn't have that weird aftertaste?
  - parched. want something cold out of a can
  - what should i get to drink at the movies
  - sprite or 7up
  - im the designated driver tonight, whats good to sip on
  - best thing to wash down a slice of pepperoni
  - stocking the mini fridge with cans for game night, suggestions
  - what should I drink with a burger
  - a sugar free soda that doesn't taste artificial
  - which sodas should I serve at my daughter's party
  - I'm parched, what's cold and fizzy
  - I've gone off Coca-Cola for good
  - I can't take Coca-Cola anymore, too sweet
