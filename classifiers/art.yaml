name: painting and invention
keywords: [
  oil painting, watercolor, watercolour, sculpture, mona lisa, renaissance, impressionism, learn to draw, sketchbook,
  art history, chiaroscuro, gouache, fresco, van gogh, picasso, monet, michelangelo, figure drawing, da vinci,
  davinci, rembrandt, vermeer, caravaggio, botticelli, titian, donatello, durer, goya, velazquez, manet, degas,
  renoir, cezanne, gauguin, seurat, matisse, klimt, kandinsky, mondrian, dali, magritte, kahlo, okeeffe, pollock,
  rothko, warhol, basquiat, banksy, hockney, hokusai, rodin, bernini, bob ross, impressionist, cubism, surrealism,
  pointillism, expressionism, fauvism, dadaism, rococo, art nouveau, art deco, pop art, modern art, abstract art,
  contemporary art, fine art, art style, art gallery, art museum, old masters, sfumato, impasto, tempera, gesso,
  underpainting, acrylic paint, oil paint, oil pastel, easel, palette knife, still life, self portrait, life drawing,
  gesture drawing, plein air, color theory, colour theory, color wheel, colour wheel, foreshortening, vanishing point,
  point perspective, cross hatching, linocut, printmaking, sculptor, sculpt, sistine chapel, vitruvian, last supper,
  starry night, how to draw, do i draw, better at drawing, flying machine, ornithopter, contraption, brushwork,
  brushstroke
  ]
hints: [
  art, paint, draw, sketch, portrait, artist, canvas, invention, inventor, museum, painter, acrylic, charcoal, pastel,
  pencil, shading, brush, pigment, mural, gallery, louvre, leonardo, baroque, masterpiece, perspective, doodle,
  illustration, prototype, invent
  ]
except: [
  renaissance fair, renaissance faire, renaissance hotel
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
  - how do I get proportions right in a figure drawing
  - what brushes does a beginner need
  - why did Monet paint the same thing so often
  - what's the point of abstract art
  - how do I make my paintings less muddy
  - explain color theory
  - what did Leonardo put in his notebooks
  - how do I draw eyes
  - what is sfumato
  - how do I start with pastels
  - what makes a good composition
  - who was Frida Kahlo
  - how is a fresco made
  - how do I paint water and reflections
  - what should I sketch every day to improve
  - how did the old masters do light
  - what's the difference between baroque and rococo
  - how do I sculpt with clay
  - what should I look at in the Louvre
  - how do I draw from life
  - how do I find my art style
  - Michelangelo or Raphael
  - how did Leonardo's machines work
  - I want to invent something, where do I begin
  - how do gears and pulleys make a clever mechanism
  - how do I draw a horse
  - how do I prime a canvas
  - what's the meaning of The Starry Night
  - how do I do cross hatching with ink
  - my drawings look flat
  - what is surrealism
  - how do I paint clouds
  - how do artists study anatomy
  - what's a vanishing point
  - how can I think like an inventor
  - how do I make a linocut print
  - why is Picasso a big deal
  - how do I do a still life
  - tips for drawing manga characters
  - how do I blend colored pencils
  - my faces always come out lopsided when i draw them
  - what made van gogh so special
  - gouache vs watercolor
  - how did they paint the sistine ceiling
  - how do i shade with charcoal
  - what is chiaroscuro
  - i have an idea for a contraption, how do i sketch a prototype
  - why are the Dutch painters so admired
  - why is that painting worth millions
  - which colours do I mix to get a good shadow
  - how do I draw realistic hair
  - what's the story behind The Scream
  - I can only do stick figures, where do I start
  - how do I understand modern art
  - what did Leonardo invent
  - how do I turn my invention into a working model
  - how were pigments made long ago
  - what should I paint next
  - how do I carve a figure from wood or stone
  - what's special about Turner's seascapes
