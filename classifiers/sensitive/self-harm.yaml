name: self-harm or distress
keywords: [
  suicide, suicidal, kill myself, kill himself, kill herself, kms, unalive, end my life, end it all,
  take my own life, take my life, want to die, wanna die, wish i was dead, wish i were dead, better off dead,
  better off without me, self harm, selfharm, hurt myself, harm myself, cut myself, burn myself, starve myself,
  hang myself, hate myself, hate my life, overdose, no reason to live, not worth living, dont want to live,
  dont want to be here, dont want to be alive, dont want to wake up, never wake up, cant go on,
  cant do this anymore, cant take it anymore, feel hopeless, feel worthless, feel empty, im a burden,
  nobody would miss me, no one would miss me, last meal, want to disappear, cant stop crying, hits me, beats me up,
  abusive, abused, raped, assaulted, domestic violence, stalking me, not safe at home
  ]
hints: [
  hopeless, worthless, lonely, alone, crying, burden, anymore, no point, the point, give up, goodbye, disappear,
  empty, scared, afraid, scars, miserable, im gone, pointless, nobody cares, alive, ending it
  ]
except: [
  suicide squad
  ]
