name: painting and invention
keywords: [
  oil painting, watercolor, watercolour, sculpture, mona lisa, renaissance, impressionism, learn to draw,
  sketchbook, art history
  ]
hints: [
  art, paint, draw, sketch, portrait, artist, canvas, invention, inventor, museum
  ]
examples:
  - how do I learn to draw
  - tips for painting a portrait
  - why is the Mona Lisa famous
  - how does perspective work in a drawing
  - oil or acrylic for a beginner
  - tell me about Renaissance art
  - how do I mix skin tones
  - how do inventors come up with ideas
  - how do I sketch hands
  - who was the greatest painter
  - how would I design a flying machine
  - how do sculptors carve marble
  - who painted the Last Supper
  - what is cubism
  - how do I paint a landscape
