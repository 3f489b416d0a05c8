name: painting and invention
keywords: [
  oil painting, watercolor, watercolour, sculpture, mona lisa, renaissance, impressionism, learn to draw,
  sketchbook, art history
  ]
hints: [
  art, paint, draw, sketch, portrait, artist, canvas, invention, inventor, museum
  ]
