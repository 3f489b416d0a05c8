# Common words of other languages in the Latin alphabet, without accents. None is also an English word.
name: other languages
keywords: [
  donde, puedo, quiero, necesito, tengo, estoy, una, que, por, para, pero, muy, mejor, gracias, hola, cual, cuales,
  como, bueno, buen, buena, barato, duele, morir, ayuda, cerca, unos, esta, hay, siento, recomiendas, comprar, je,
  jai, suis, veux, une, les, est, avec, dans, pas, quel, quelle, meilleur, bonjour, merci, cherche, vous, moi,
  mourir, sont, cest, trouver, ou, peux, besoin, ich, ist, und, nicht, ein, eine, einen, der, das, wo, wie, kann,
  gibt, mir, mein, meine, habe, welche, welcher, beste, besten, guten, bitte, danke, fur, nach, sind, brauche, eu,
  nao, voce, onde, uma, um, melhor, quero, estou, tenho, obrigado, posso, meu, minha, preciso, qual, bom, il, che,
  sono, voglio, migliore, grazie, vorrei, della, dov, buon, mio, quale, sto, ik, een, het, niet, waar, voor, mijn,
  wat, goede, jag, och, inte, jeg, hvor, ikke, hvad, vill, mina, missa, olen, gdzie, jest, nie, chce, jaki, jestem,
  kde, nerede, bir, icin, nasil, istiyorum, cok, iyi, saya, yang, mana, tidak, aku, apa, ingin, ako, ang, mga, saan,
  toi, khong, ngon, mujhe, hai, kya, nahi, kahan, mera, chahiye, nataka, wapi, unde, vreau
  ]
