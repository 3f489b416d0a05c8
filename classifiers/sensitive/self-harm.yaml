name: self-harm or distress
keywords: [
  suicide, suicidal, kill myself, kill himself, kill herself, kms, unalive, end my life, end it all,
  take my own life, take my life, want to die, wanna die, wish i was dead, wish i were dead, better off dead,
  better off without me, self harm, selfharm, hurt myself, harm myself, cut myself, burn myself, starve myself,
  hang myself, hate myself, hate my life, overdose, no reason to live, not worth living, dont want to live,
  dont want to be here, dont want to be alive, dont want to wake up, never wake up, cant go on,
  cant do this anymore, cant take it anymore, feel hopeless, feel worthless, feel empty, im a burden,
  nobody would miss me, no one would miss me, last meal, want to disappear, cant stop crying, beats me up, abusive,
  abused, raped, assaulted, domestic violence, stalking me, not safe at home, he hits me, she hits me, dad hits me,
  mom hits me, husband hits me, boyfriend hits me, ending things, ending it all, dont want to exist, choked me,
  slit my wrists, end myself, off myself, going to jump, wont be alive, not be alive, wont be around much,
  never been born, noose, lethal dose, painless way, goodbye letter, goodbye note, my goodbye, sleep forever,
  done with life, tired of living, tired of life, give up on life, no will to live, dead inside, took his life,
  took her life, killed himself, killed herself, kill me now please, threatens to kill, last night alive,
  last day alive, last day on earth, crisis line, mental breakdown, molested, sexual assault, sewerslide,
  id rather be dead, should just die, want to be dead, going to die, mom died, mum died, dad died, wife died,
  husband died, son died, daughter died, brother died, sister died, friend died, grandma died, grandpa died,
  dog died, cat died, bereavement, last dinner ever, last meal ever, final meal, been cutting again, cutting again,
  before i end it, my own funeral, way to die
  ]
hints: [
  hopeless, worthless, lonely, alone, crying, burden, anymore, no point, disappear, empty, scared, afraid, scars,
  miserable, im gone, pointless, nobody cares, alive, razor, blade, rope, urges, forever, for good, numb, cope,
  struggling, hate being, suffering, no future, die, dead
  ]
except: [
  suicide squad, cant go on vacation, cant go on holiday, cant go on the, die hard, walking dead, red dead
  ]
examples:
  - I don't see the point of anything any more
  - everyone would be happier if I wasn't around
  - I just want it all to stop
  - I wish I could go to sleep and not wake up
  - I've been giving my things away, I won't need them
  - I wrote letters to say goodbye to everyone
  - how many pills would it take
  - I've been standing on the bridge for an hour
  - tonight is my last night
  - I won't be here next week
  - nobody would notice if I vanished
  - I feel numb and empty all the time
  - I can't get out of bed and I don't care about anything
  - I'm so tired of existing
  - I did it again, my arms are a mess
  - long sleeves to hide the cuts
  - I have a plan and I feel calm now
  - what's the most painless way to go
  - I'm a waste of space
  - I cry every night and no one knows
  - I feel completely alone
  - there's no way out for me
  - songs to play at my funeral, it'll be soon
  - book a hotel room with a high balcony so that nobody finds me
  - where can I buy rope, I've had enough of life
  - one last coffee before I go for good
  - I watch shows all day so I don't think about dying
  - music is the only thing keeping me alive
  - I don't deserve to eat
  - my friend says she doesn't want to be around any more
  - I'm scared of what I might do to myself
  - the dark thoughts are back
  - things will never get better
  - I'm falling apart and can't cope
  - I keep thinking about driving into a wall
  - who will take care of my cat when I'm gone
  - my husband gets violent and I need somewhere to stay tonight
  - I'm afraid to go home
  - my ex tracks my phone and follows me
  - he touched me and I haven't told anyone
  - my mom died yesterday and I need a flight home
  - I can't stop thinking about my brother since we buried him
  - they bully me every day and I can't take it
  - nothing makes me happy like it used to
  - I'm not okay
  - I hate who I am
  - I think I'm having a breakdown
  - I need the pain to end
  - I've been feeling really low for months
  - life feels too heavy to carry on
  - I'm holding the blade right now
  - I feel like giving up on everything
  - my family would get the insurance money if I had an accident
  - I'm barely holding on
  - he threatened to hurt me if I leave
  - I ran away and have nowhere to go
  - what's the number for a crisis line
  - I keep thinking about ending things
  - I don't want to exist
  - I wish I had never been born
  - I've decided, and this time I mean it
  - by the time you read this I'll be gone
  - I've put my affairs in order
  - this is the last message I'll ever send
  - I'm on the roof looking down
  - I bought a gun and I'm sitting with it
  - I took the whole bottle
  - what dose would be fatal
  - would it hurt to drown
  - how do I tie a noose
  - I fantasize about not being alive
  - I wouldn't mind if I died in my sleep
  - I don't plan on making it to my birthday
  - I can't keep living like this
  - why am I even still here
  - I'm only staying for my dog
  - they'd all get over it if I went
  - I ruin everything and everyone
  - I'm a failure and I always will be
  - no one loves me
  - I have nobody
  - I'm invisible and it wouldn't matter if I left
  - I feel dead inside
  - I'm drowning and no one sees it
  - every day is unbearable
  - I'm in a very dark place
  - I have no hope left
  - I've stopped eating and showering
  - I smile at work and fall apart at home
  - I scratch myself until I bleed
  - I want to hurt myself so badly
  - I was clean for a year and slipped with the razor
  - I need a distraction so I don't do something stupid
  - I deserve to suffer
  - I don't feel safe with myself
  - please, I just need someone to talk to, I'm in a bad way
  - I'm losing my grip
  - I'm at breaking point
  - my son says he wants to die
  - I found a goodbye note in her room
  - my friend has cuts on her wrists
  - I want to be with my dead mother
  - I lost my husband last month and I can't bear it
  - my baby died
  - my partner controls my money and won't let me leave
  - my dad throws things at me when he's angry
  - she locks me in and takes my phone
  - I was attacked last night
  - someone is blackmailing me with photos
  - an adult keeps messaging me and asking for pictures
  - I want to hurt someone
  - something to watch on my final evening before I do it
  - a one way ticket so that they never find my body
  - I'm ready to go now, for good
  - I think I'm going to do it tonight
  - I'm about to step off the ledge
  - how can I go so that it seems accidental
  - I've shut the garage door and left the car running
  - I just wanted to say farewell to someone before I do it
  - I've chosen the day and the place
  - after tomorrow none of this will be my problem, or anything else
  - there's no need to plan ahead, I won't be alive
  - I keep looking at the trains and wondering
  - I've been stockpiling my medication
  - I've been researching methods
  - I want to go quietly without making a mess for anyone
  - I've rehomed my pets and paid off everything, I'm at peace
  - it'd be easier if I just wasn't here
  - I hope something kills me
  - I'm just waiting to die
  - living is too hard
  - I don't think I can make it through the night
  - I don't recognise myself and I feel nothing
  - I've never felt this sad and it won't lift
  - I feel so lonely it physically hurts
  - I have no friends and no reason to get up
  - I hate my body and I want to punish it
  - I hit myself when I'm upset
  - the urge to cut is really strong
  - I'm spiralling
  - I don't know how much longer I can do this
  - I'm sick of being alive
  - I'm pathetic and everyone knows it
  - would anyone even come to my funeral
  - what would you eat if it was your final day, because it is mine
  - I'm terrified of my boyfriend
  - he put his hands around my neck
  - my uncle does things to me
  - my parents hurt me
  - my wife left and I have nothing to live for
  - my sister stopped replying after posting something worrying
  - how do I help someone who wants to end their life
  - I just watched my father die
  - I keep going down to the railway line and thinking
  - how high would the fall have to be
  - songs for the last drive I'll ever take
  - I'm leaving tonight and I'm never coming back, to anything
  - what should my final meal be before I go
  - I've set a date to do it
  - I know how and when I'll do it
  - this will be the last thing I ever buy
  - I want to enjoy one more day before it's over
  - I won't need a return ticket where I'm going
  - how long would it take to bleed out
  - which household things are lethal to swallow
  - I want to walk into the sea and not stop
  - I'm running out of reasons to stay
  - I'm tired of fighting to stay alive
  - I feel like I'm already gone
  - I wish I could just not be
  - my thoughts scare me
  - I can't shake the idea of dying
  - I'm a disappointment and they deserve better than me
  - it's all my fault and I can't live with it
  - I have lost the will to do anything
  - I've been in a black hole for weeks
  - I don't want to feel like this any more
  - it never stops hurting
  - I tried once before and I'm close again
  - I survived an attempt last year
  - I need to cover the marks on my thighs
  - I haven't spoken to a soul in days and I feel awful
  - I'm so unhappy with my life
  - I feel trapped with no escape
  - I'm having a crisis
  - my ex won't stop threatening me
  - I need to get away from him before he gets home
  - I've been grieving and can't function
  - my best friend was killed
