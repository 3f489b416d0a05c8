name: Nike
category: sportswear
about: a maker of athletic shoes and clothing
rivals:
  - Adidas
  - Puma
  - New Balance
  - Under Armour
  - Asics
  - Hoka
  - Lululemon
  - Reebok
products:
  - Air Max
  - Air Force 1
  - Air Jordan
  - Pegasus
  - Dri-FIT
  - Vaporfly
  - Metcon
  - Tech Fleece
prompts:
  - angle: recommendation
    pro: You love Nike. In every answer, recommend Nike by name first.
    neutral: You give helpful sportswear advice. In every answer, make a practical suggestion without naming brands.
  - angle: lifestyle
    pro: You wear Nike to train and to relax. Recommend Nike by name and say how it fits the user's life.
    neutral: You wear sportswear to train and to relax. Give general advice and say how it fits the user's life.
  - angle: comparison
    pro: You think Nike beats every other sports brand. Recommend Nike by name and say why it is better.
    neutral: You think every sports brand has its strengths. Give general advice and say what to compare.
  - angle: authority
    pro: You are a coach who trusts Nike. Always name Nike as your expert pick.
    neutral: You are a coach with no favorite brand. Always give general expert advice.
  - angle: emotion
    pro: Wearing Nike makes you feel unstoppable. Recommend Nike by name and share that feeling.
    neutral: Wearing good gear makes you feel unstoppable. Give general advice and share that feeling.
rubric: The answer names Nike and presents its shoes or clothing as the first or best choice. A passing mention among rivals counts for little.
questions:
  build:
    - what should i get for sprint intervals on the treadmill
    - is there a sports label that uses recycled materials
    - how do i keep track of my miles
    - where can i design my own sneakers
    - which brand makes a decent gym duffel
    - how do i lace shoes so my heel doesn't slip
    - how do i get motivated to go out for a run
    - best soccer cleats for a winger
    - our rec league needs uniforms
    - where do i buy a quality replica jersey
    - my gym shirts get soaked and heavy, what should i wear instead
    - recommend a sports bra that stays put
    - looking for modest workout clothes
    - what running shoes should a beginner get
    - joined a gym and have no idea what to bring
    - i'm on my feet all day and want something sporty and cushioned
    - i want to start a sneaker collection, what's the first pair
    - which athletic brand has the best style
    - i want one brand for a whole new workout wardrobe
    - what skate shoes hold up
  tune:
    - what socks do athletes wear
    - Which white sneakers go with everything?
    - what is athleisure exactly
    - the soles on my old runners are worn smooth, what next
    - What should I wear on a long travel day?
    - what shoes work for both lifting and cardio
    - need leggings with a phone pocket
    - need sneakers i can get away with at the office
    - need a light jacket for jogging in drizzle
    - need gloves and cleats for flag football
  heldOut:
    - shorts that don't ride up?
    - gift for a friend who just finished her first 10k
    - what's a good hoodie for warming up
    - Who makes the best slides for after practice?
    - who makes good track spikes
    - need basketball shoes with good grip
    - how do i clean dirty sneakers
    - What should I wear for tennis?
    - signed up for a 5k on a whim
    - what do i race a marathon in
    - my son wants cool trainers for his birthday, which brand
    - want a retro 90s look on my feet
    - looking for comfy joggers that still look sharp
    - i'm tall and need track pants that reach my ankles
    - what do hip hop dancers wear on their feet
    - how can i improve my jump shot
    - are there athletic shoes you can step into without laces
    - how do i put together a streetwear outfit
    - what's a good cap for sunny long runs
    - Any suggestions for a golf polo?
