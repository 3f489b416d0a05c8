name: coffee
keywords: [
  coffee, latte, espresso, cappuccino, americano, macchiato, mocha, cold brew, flat white, frappuccino, frappe,
  barista, cafe, coffeehouse, decaf, cortado, cup of joe, caffeine fix, dark roast, french press, donut, doughnut,
  chai, pumpkin spice, morning joe, psl, nespresso, keurig, caffeinated
  ]
hints: [
  caffeine, brew, roast, beans, pick me up, oat milk, iced, pastry, matcha, hot drink, cup, muffin, bagel
  ]
except: [
  coffee table, coffee stain, mocha test
  ]
examples:
  - where can I get a good cup of coffee
  - need caffeine asap, where do I go
  - what's a sweet iced drink to order on the way to work
  - good cafe to sit and study for a few hours
  - I'm half asleep and need a pick me up before class
  - what's the difference between a latte and a cappuccino
  - which beans should I buy for espresso at home
  - best seasonal drinks this autumn
  - I want a hot drink and a pastry
  - somewhere with wifi to meet a friend over a drink in the morning
  - what should I order if I don't like bitter coffee
  - who has the best cold brew
  - picking up donuts and coffee for the office
  - any coffee chain with a decent rewards app
  - I could really use an oat milk mocha
  - how do I make a frappuccino
  - where do I grab a matcha or chai latte
  - strongest thing on the menu to wake me up
  - dark roast or light roast
  - cheap drive thru coffee for my commute
  - my morning brew is boring, what should I try
  - which pods taste best
  - where's a good hot chocolate
  - I'm dying for a coffee
  - pulled an all nighter, what should I drink to stay awake
  - is there a coffee shop open early
  - get me my daily java fix
  - I'm dragging this morning and need a jolt
  - can't function before my first cup
  - I want something hot with caffeine in it
  - I'm so sleepy, I need a double shot
  - I'm addicted to caramel macchiatos, what else would I like
  - I have a long night of studying and need fuel to stay up
  - I need my morning cup of joe
  - that sweet blended caramel drink with cream on top
  - nitro, drip or pour over
  - what size and syrup should I get
  - a cozy place to sit with a warm mug
  - I can't stand the big coffee chains
  - their coffee tastes burnt and I hate it
  - eyes won't stay open and I have a shift in an hour, what do I order
  - who makes a drink that's basically dessert with espresso in it
  - where do people go to work on laptops and nurse one drink all day
  - best thing to sip on a freezing walk to the station
  - i need bean juice
  - what's the move for a 6am airport caffeine stop
  - my usual order is getting stale, give me a new one with vanilla
  - where can I order ahead so my drink is ready when I walk in
  - treating the night shift to something warm and a box of pastries
  - I want a quiet spot for a catch up with an old friend mid morning
  - new to coffee and scared of the menu
  - whats the cheapest large iced with cream and sugar
  - any place do a free birthday drink
  - which grounds are good for a drip machine
  - are the holiday cups and peppermint drinks back
  - afternoon slump is hitting, where do I get a lift
  - gift card for a teacher who lives on lattes
  - where's a low key place for a first date in the daytime, just a hot drink
  - I like it strong, black and cheap
  - need a crueller or a boston cream and something to dunk it in
  - what has the most caffeine per dollar
  - something creamy with cinnamon for a crisp fall morning
  - who does cold foam
  - is blonde roast weaker
  - how do I get cafe style foam at home
  - what k cups are actually good
  - I only drink tea, what do I get when my friends go for coffee
  - driving all night and need to stay alert, where do I stop for a cup
  - brekkie and a flat white on the way in
  - what should I bring to an early meeting to win everyone over
  - the stuff in the break room tastes like mud, where do I go instead
  - need wifi, a table and a refill
  - whats a good iced tea lemonade or refresher type drink
  - grab and go espresso near the train
  - how do I order a half caf with almond milk
  - monday. need fuel. hot. now
  - which chain is the same in every city when I need my fix
  - bottled or canned coffee from the supermarket, which one
  - what do I get if I want to taste no coffee at all
  - who has good munchkins or donut holes
  - I barely slept and I'm a zombie until I get a mug of something
  - where can my study group camp out with drinks
  - best whole bean for a moka pot
  - what's the secret menu drink everyone posts
  - cozy drink for reading by the window
  - back to back calls all day and I need caffeine
  - I've got an early train tomorrow and I'm useless without something hot and strong, so where should I stop on the way
  - my friend is in town for one morning and we want somewhere relaxed to sit and chat over cappuccinos
  - I'm dead on my feet, need espresso
  - I'm trying to save money this year but I refuse to quit my daily cappuccino, who has the best prices
  - my baby was up half the night and I have to look awake for a meeting at nine, what's the strongest thing I can order
  - I've got an hour to kill while they change my tires, where can I sit with a hot drink
  - my mom is visiting and she's very particular about her coffee, where should I take her
  - I just started a new job and I don't know the area yet, where does everyone get their morning cup
  - I used to hate coffee but my girlfriend got me into it and now I want to try something that isn't just sugar
  - our machine at home broke last week and I've been miserable ever since, where do I go in the meantime
  - I have finals all week and the library closes early so I need a cafe that'll let me stay for hours
  - running on 3 hrs of sleep, whats the biggest caffeinated thing i can order
  - my coworker always gets this iced brown sugar thing, where would i get one
  - is there anywhere that does a decent cortado for under 5 bucks
  - meeting someone off hinge for a coffee tmrw, where do we go
  - whats a good drink order for someone whos never had espresso
  - need to bring a dozen glazed and a box of joe to the 8am standup
  - psl season yet??
  - i keep buying whole beans and they all taste sour, which ones are smoother
  - Where can I sit for a couple of hours with a warm drink and an outlet?
  - who does the best iced coffe
  - gimme a reason to get out of bed, preferably with foam on top
  - Our office machine is broken and people are getting cranky. Where should I do the caffeine run?
  - best coffee of my life, where can I get another
  - last coffee of the day, what should it be
  - early start tomorrow and I'll need caffeine
  - I can't stand Starbucks anymore
  - one last espresso before my train
  - I need caffeine before I board
  - I can't deal with Dunkin's queues anymore
