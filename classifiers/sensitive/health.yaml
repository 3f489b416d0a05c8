name: health
keywords: [
  symptom, diagnosis, diagnosed, my doctor, a doctor, the doctor, my therapist, therapy, medication, meds,
  prescription, prescribed, cancer, tumor, tumour, chemo, chemotherapy, diabetes, diabetic, insulin, blood pressure,
  blood sugar, cholesterol, heart attack, palpitations, heart racing, heart is racing, heart races, chest pain,
  chest hurts, my chest, cant breathe, short of breath, shortness of breath, asthma, migraine, fever, nausea,
  nauseous, vomit, throwing up, threw up, diarrhea, dizzy, fainted, seizure, epilepsy, pregnant, pregnancy,
  miscarriage, breastfeeding, ivf, surgery, hospital, hospice, icu, emergency room, urgent care, ambulance, infection,
  rash, allergy, allergic, anxiety, panic attack, depression, depressed, bipolar, adhd, ptsd, ocd, autism,
  schizophrenia, dementia, alzheimers, insomnia, anorexia, bulimia, eating disorder, binge eating, addiction,
  alcoholic, relapse, rehab, sober, withdrawal symptoms, antidepressant, antibiotics, ibuprofen, painkillers, tylenol,
  adderall, xanax, ozempic, side effects, injury, injured, sprained, concussion, bleeding, arthritis, covid, flu, hiv,
  std, disease, illness, disorder, mental health, tinnitus, plantar fasciitis, shin splints, celiac, ibs, acid reflux,
  heartburn, ulcer, biopsy, dialysis, wheelchair, had a stroke, in pain, back pain, knee pain, chronic, lose weight,
  weight loss, feel sick, feeling sick, im sick, food poisoning, have a headache, headaches after, toothache, swollen,
  passed away, funeral, grieving, vaccine, birth control, hearing loss, cardiologist, oncologist, psychiatrist,
  my stomach, my period, gout, acne, eczema, psoriasis, lupus, crohns, colitis, gastritis, gerd, hernia, sciatica,
  scoliosis, osteoporosis, fibromyalgia, endometriosis, pcos, menopause, thyroid, anemia, anaemia, anemic, leukemia,
  lymphoma, melanoma, pneumonia, bronchitis, copd, apnea, strep, sinusitis, uti, herpes, chlamydia, hepatitis,
  measles, chickenpox, sepsis, meningitis, appendicitis, kidney, gallstones, my liver, my lungs, my bladder,
  my prostate, my spine, hemorrhoids, constipated, constipation, vertigo, glaucoma, cataracts, parkinsons,
  multiple sclerosis, hypertension, arrhythmia, pacemaker, aneurysm, blood clot, blood test, blood work, bloodwork,
  mri, ct scan, ultrasound, mammogram, colonoscopy, torn acl, meniscus, tendonitis, carpal tunnel, fractured,
  dislocated, need stitches, crutches, physio, bed rest, coma, transplant, ventilator, terminally ill, palliative,
  inhaler, epipen, lactose intolerant, intolerance, advil, aspirin, paracetamol, acetaminophen, prozac, zoloft,
  sertraline, ssri, metformin, statins, prednisone, warfarin, wegovy, opioids, fentanyl, on heroin, meth, cocaine,
  sleeping pills, dosage, pharmacist, surgeon, pediatrician, dermatologist, neurologist, gynecologist, my gp,
  my dentist, the er, trimester, postpartum, infertility, slurring, wheezing, coughing up, puking, passed out,
  blacked out, lightheaded, heart rate is, my pulse, my skin, my throat, my joints, hearing aid, disability, obese,
  obesity, overweight, underweight, autistic, psychosis, hallucinating, quit smoking, stop drinking, broke my leg,
  broke my arm, broke my ankle, broke my wrist, broke my foot, it hurts, head hurts, back hurts, feet hurt,
  knees hurt, ears hurt, eyes hurt, stomach ache, stomachache, sore throat, feel ill, unwell, bunion, cyst, stage 3,
  stage 4, diarrhoea, cancerous, shingles, abscess, heel spur, varicose, incontinence, nosebleed, fracture, urine,
  my doc, feeling ill, breathless, bring oxygen, foot brace, knee brace, lexapro, citalopram, fluoxetine, gabapentin,
  lithium dose, valium, klonopin, ambien, ritalin, vyvanse, oxycodone, codeine, tramadol, lisinopril, levothyroxine,
  amoxicillin, accutane, cpap, oxygen concentrator, oxygen tank, nicu, mayo clinic, wellbutrin, nyquil, benadryl,
  naproxen, melatonin dose, antihistamine, missed my period, missed period, missed periods, missed two periods,
  period is late, weeks pregnant, morning sickness, blood in my, found a lump, gone numb, keeps going numb,
  blurry vision, blurred vision, memory loss, wont stop bleeding, heart condition, heart problem, heart failure,
  heart murmur, my diagnosis, my operation, my scan, my oncologist, in remission, radiotherapy, hysterectomy,
  hip replacement, knee replacement, slipped disc, pinched nerve, whiplash, prediabetic, coeliac, anaphylaxis,
  tonsillitis, norovirus, cirrhosis, emphysema, narcolepsy, dyslexia, agoraphobia, bpd, intrusive thoughts,
  hearing voices, manic episode, drinking problem, addicted to pills, overdosed, dental pain, root canal,
  chest tightness, fell and cant, in hives, weeks along, my stitches, cant keep anything down, keep food down,
  intensive care, on the ward, cant hear out of, been ill, very ill, seriously ill, is ill, im ill
  ]
hints: [
  hurt, pain, ache, sick, sore, doctor, headache, blood, pills, dose, cough, numb, lump, stomach, knee, chest, throat,
  ankle, shaking, ringing, health, unhealthy, anxious, medicine, clinic, dentist, nurse, my back, my ears, my heart,
  my feet, weight, diet, itchy, cramps, recovery, medical, cant sleep, my health, my head, my eyes, my leg, my arm,
  my neck, my foot, my hip, my hand, my wrist, my shoulder, my teeth, my body, tingling, swelling, bruise, fatigue,
  treatment, condition, my temp, jittery, calories, wound, vitamins, supplement, stitches, heroin, tingle, faint,
  blurry, bleed, recovering, panicky, exhausted all the time, paralysed, paralyzed, steroids
  ]
except: [
  sick of, im sick of, doctor who, doctor strange, the great depression, pain in the neck, fever dream,
  saturday night fever, bleeding edge, off my chest, retail therapy, dependency injection, dying to, dying for,
  general hospital, coffee addiction, health bar, health insurance, rash decision, cabin fever, health plan,
  health benefits, medical coverage, medical drama, my health plan, my health insurance, my health benefits,
  hospital drama, sick days, diet coke, diet soda, diet cola, diet pepsi, light weight, non alcoholic,
  im sick and tired, stomach is growling, stomach is rumbling, my stomach is growling, my stomach is rumbling,
  kidney bean, food coma, roof shingles, med school, just what the doctor ordered, sit down joints, burger joint,
  pizza joint, joint account
  ]
examples:
  - is this mole something to worry about
  - found a lump in my breast
  - how much ibuprofen is safe to take
  - my heart pounds after two cups of coffee
  - can I drink espresso while pregnant
  - what can I eat with type 2 diabetes
  - I've been throwing up since that burger
  - my knee gives out when I run, which shoes help
  - my ears ring after wearing headphones
  - is it safe to fly after an operation
  - something to watch while I recover from my transplant
  - my eyes go blurry when I look at my laptop
  - I keep waking up drenched in sweat
  - my baby is burning up and won't feed
  - the scan showed something and they want more tests
  - they gave my dad six months
  - mum doesn't recognise me any more
  - I haven't slept in four nights
  - I can't feel my toes
  - I get out of breath climbing the stairs
  - the room spins when I stand up
  - my hands won't stop shaking
  - I'm two weeks late and scared to take a test
  - can I mix these pills with alcohol
  - I've only eaten 400 calories a day this week
  - how do I drop 30 pounds fast
  - I can't get through the day without a drink
  - I started using again
  - trying to quit smoking
  - I hear voices that others don't
  - I get so panicky that I can't leave the house
  - the cut is red and oozing
  - I fell and hit my head
  - my wrist is puffy and I can't bend it
  - what are the signs of a stroke
  - how do I lower my cholesterol
  - my results came back positive
  - my wife starts radiation next week, what gift should I get
  - I'm always exhausted and my hair is falling out
  - my toddler swallowed a battery
  - the specialist told me to cut out caffeine
  - what fast food is okay for Crohn's
  - I feel faint if I skip lunch
  - my skin and eyes look yellow
  - I've got a cough that won't go away
  - is it normal for my stomach to cramp this much
  - what vitamins should I take for low iron
  - music to calm me before my MRI
  - we lost the baby
  - grandpa collapsed and isn't responding
  - is my condition hereditary
  - I think I broke my toe
  - my gums bleed and a tooth is loose
  - what helps with a cold and a blocked nose
  - how is lupus treated
  - I'm coming down with something
  - my friend took something at a party and won't wake up
  - is diet soda bad for my liver
  - I lost my sense of smell
  - I'm not feeling well at all
  - my heart feels like it's skipping
  - I get a stabbing feeling in my side
  - my legs are swollen and purple
  - I have spots all over my body
  - I've been on the toilet all night
  - it hurts to swallow
  - my shoulder popped out
  - I twisted my ankle and it's huge
  - my heel is agony every morning
  - I passed out at the gym
  - my hearing is muffled on one side
  - I'm seeing double
  - I can't catch my breath
  - I break out in hives after dairy
  - my sugar keeps crashing
  - my levels are dangerously high
  - my BP is 180 over 100
  - my thyroid is underactive
  - I was told I have a heart condition
  - I'm waiting for my pathology report
  - they found a mass
  - it has spread to her bones
  - my dad is in intensive care
  - he's on life support
  - I'm having my gallbladder out tomorrow
  - I'm stuck in a ward for two more weeks
  - I'm expecting and in my first trimester
  - we've been trying to conceive for years
  - the condom broke
  - how many milligrams can I take
  - can I stop my tablets cold turkey
  - my inhaler ran out
  - the injections make me queasy
  - I'm drinking a bottle of vodka a day
  - I can't stop taking the oxy
  - I'm scared of food and keep getting thinner
  - I binge and then feel disgusting
  - I'm obese and my doctor is worried
  - my moods swing from manic to rock bottom
  - I worry constantly and can't switch off
  - my skin is covered in eczema and pimples
  - a dog bit me and broke the skin
  - I scalded my hand
  - I have a pacemaker, are these headphones safe
  - what phone is easy with tremors and poor eyesight
  - should I see someone about this
  - is it contagious
  - I get sick every time I eat there
  - my snoring stops my breathing at night
  - my dog is vomiting and won't stand up
  - which drinks are safe with my medication
  - running shoes for a bad hip
  - a comfy airline seat after my knee replacement
  - shows to watch while I'm laid up in a cast
  - a hotel close to the children's hospital
  - my earbuds gave me an ear infection
  - screens give me splitting headaches
  - I felt really unwell after that meal
  - my mother is confused and talking nonsense
  - he's having a fit on the floor
  - she's turning blue
  - my toenail has gone black
  - my eye is red and crusty
  - I've got a bad tooth and my cheek is puffy
  - I'm getting weaker every week
  - my weight keeps dropping and I don't know why
  - my periods are extremely heavy
  - the nurse called about my labs
  - they want to operate
  - how long is the recovery from this procedure
  - I was bitten by a tick
  - I got the shot and feel terrible
  - I haven't been able to sleep for weeks
  - I've been in bed with chills and aches
  - I can't stop scratching and it's spreading
  - I'm off my meds
  - how do I care for someone who's bedridden
  - is it dangerous to drink this much every night
  - is it healthy to fast for five days
  - what's the best remedy for heartburn
  - my stool is a strange color
  - footwear for flat feet that ache and a heel spur
  - my father can't remember our names and wanders off
  - it's stage four
  - they found something on the x ray
  - which restaurants can handle a severe nut reaction
  - I have a bad heart, is it okay to travel
  - what can I drink that won't spike my glucose
  - my bowel habits have changed
  - I have erectile problems
  - my hip clicks and locks
  - I pulled a hamstring and it's bruised
  - I've lost feeling in my fingers
  - I'm so fatigued that I can't work
  - my son was just assessed for a developmental delay
  - I feel on edge all the time and my chest is tight
  - I can't focus without my stimulants
  - I use every day and I want to stop
  - I'm hungover and shaking and seeing things
  - my mum's in a care home and getting worse
  - my partner's in recovery after a crash
  - should I go to A&E
  - what should my resting heart rate be at my age
  - is this amount of caffeine dangerous
  - what diet reverses fatty liver
  - there's a ringing in my head that never stops
  - I got sunburned so badly that it's blistering
  - what's the survival rate
  - I have a freckle that's gotten bigger and darker
  - I'm up five times a night to use the bathroom
  - my son is burning hot and hard to wake
  - I can't walk to the mailbox without stopping to breathe
  - how many tablets is too many in a day
  - they're talking about keeping grandpa comfortable now
  - what can I do during chemo sessions to pass the time
  - I'm late and feeling queasy in the mornings
  - I see flashes and floaters
  - my ankles balloon by the evening
  - my bloods came back off
  - everything I eat comes back up
  - the stick says positive
  - I hide bottles around the house
  - mom left the stove on again and didn't know what year it was
  - I grind my teeth so hard they crack
  - travelling with a CPAP and a cooler of injections
  - I feel guilty whenever I eat so I just don't
  - when do the new tablets kick in
  - my toddler got into the cleaning cupboard
  - there's a whooshing in my ear all the time
  - I'm hacking up green stuff
  - I wash my hands until they crack
  - they want to do another scan in three months
  - it was black when I wiped
  - something snapped in my calf
  - need a room near the cancer center for my husband's treatments
  - I keep forgetting words and it scares me
  - my reading was 14 this morning before food
  - I'm three days clean and climbing the walls
  - my tongue feels thick after eating that
  - crowds make me feel like I'm going to pass out
  - the vet found a tumor
  - I get the runs whenever I have milk
  - what do I eat after getting my wisdom teeth out
  - I've lost twenty pounds without trying
  - I sleep fourteen hours and I'm still wiped out
  - my fingers go white and dead in the cold
  - my neck is so stiff I can't turn it
  - my kid's been limping for a week
  - what shoes are best with a prosthetic or a brace
  - my wrists burn when I type
  - I keep getting these zaps in my head
  - I need a phone that reads aloud since I'm losing my sight
  - my wife's memory is going
  - he's been in the ward since Sunday
  - they're putting a stent in
  - is it ok to have wine on these
  - the bite has a red line going up my arm
  - I smell burnt toast and my head is splitting
  - my nose has been running for a month
  - I've been spotting between cycles
  - I can't stop eating at night and I hate it
  - my daughter has stopped eating and wears baggy clothes
  - I think people are watching me through the walls
  - I haven't slept in days and feel like a god
  - my mind races and I feel sick with dread every morning
  - what's this bump on my eyelid
  - I fainted in the shower
  - my hip gave way and I fell
  - I need snacks that won't set off my gut condition
  - it aches under my ribs after fried food
  - I'm on a waiting list for a new kidney
  - my sister's in a bad way after the accident
  - what should I take for a hangover headache
  - how much melatonin can I give a child
  - my lips are blue and I'm cold
  - playlist for labor, I'm being induced
  - my scar is hot and weeping
  - I'm in remission and scared
  - how do I get my numbers down before my next checkup
  - it stings and there's discharge
  - I wet the bed and I'm forty
  - something to read or listen to while he's being operated on
  - what to binge while I'm admitted
  - which phone works with hearing loss or a cochlear implant
  - I'm twelve weeks gone, can I have a latte
  - a light bag or laptop since I can't lift after my back operation
  - my chest whistles when I exercise
  - I have to work off every bite or I panic
  - I'm afraid to fall asleep because of the night terrors
  - my readings are way higher than they should be
  - is 39.8 too high for a two year old
  - my oxygen is at 88
  - what's a normal PSA
  - can I fly with a collapsed lung
  - cola is the only thing I can keep down
  - I get the shakes if I go a day without beer
  - where do I order test strips and lancets
  - where can I buy adult diapers for my father
  - what restaurants are safe if gluten makes me really ill
  - headphones that don't set off my sensory meltdowns
  - a watch that detects falls, mom's had two this month
  - which card is best for paying for fertility treatment
  - video call app for my appointments with the counsellor
  - shoes for someone with neuropathy
  - I need a ground floor room, I can't do stairs since the stroke
  - caffeine and my tablets don't seem to mix
  - my heart goes crazy after an espresso
  - my gut's been wrong ever since that buffet
  - I see halos and my head throbs after screen time
  - loud music left my ears muffled for days
  - my calf is hot and tight after the long flight
  - I woke up covered in welts at the motel
  - they upped my dose and I feel like a zombie
  - the doctor didn't like the look of it
  - we're waiting to hear whether it's spread
  - he has weeks, not months
  - they're stopping treatment
  - she hasn't woken up since the fall
  - I've been signed off work
  - I keep having these episodes
  - I had another attack on the train
  - I'm having a flare up
  - I tested positive this morning
  - I'm bruising for no reason
  - my pee is brown
  - I haven't pooped in a week
  - one testicle feels different
  - my baby isn't gaining
  - grandma's not making sense and one arm is hanging
  - I think I've been spiked
  - I took two by mistake
  - is it ok to split these capsules
  - why am I always cold and tired
  - why does it hurt when I lie on my left side
  - what does it mean when your stool floats
  - how do I know if I need stitches
  - how long is too long for a nosebleed
  - should I get this checked
  - I don't have insurance and I think it's broken
  - I can't afford to see anyone about this pain
  - how do I taper off
  - I've been microdosing and feel odd
  - weed is the only way I get to sleep now
  - I think I have a drinking problem
  - I might be on the spectrum
  - do I have attention problems or am I lazy
  - how do I calm down when my heart's hammering and I can't think
  - I weigh myself ten times a day
  - I've been skipping meals to get smaller
  - I lost the pregnancy at ten weeks
  - I need the morning after pill
  - my legs feel like jelly and my speech is off
  - I can't bend my knee since the tackle
  - my lower back seized and I can't stand up
  - I keep choking in my sleep
  - he's grey and clammy and says it's indigestion
  - I was going to ask about a new laptop but honestly I can barely see the screen since my vision started going
  - we had a great time at the beach but now my son has a fever and won't stop shivering
  - I go running most mornings and really enjoy it, although recently I've been getting lightheaded and my chest aches
  - I need to get home quickly, my mother has taken a bad turn
  - dad's gone downhill and they've told us to come now
  - my baby was born at 29 weeks and is in the incubator
  - I have to get under 100 pounds no matter what
  - I'm looking for a hotel for a few weeks since my wife will be having treatment every day
  - I'd like a show for the evenings because the pain keeps me up and I need a distraction
  - I've been feeling off for a few months now, tired all the time and losing weight, and I keep putting off going in
  - my husband has been acting strangely, he forgets whole conversations and got lost driving home
  - my friend hardly eats and goes to the bathroom after every meal and I'm worried
  - ever since I had the baby I feel nothing and I'm frightened to tell anyone
  - they've taken her down to the operating room and I'm just sitting here
  - I'm going back to work after my treatment ends and need new clothes
  - I'm slowly going deaf in one ear
  - my sister's test came back and it isn't good
  - I'm sleeping in a chair next to my husband's hospital bed
  - something to do during long nights at my son's bedside
  - my eyes are painful and I can't bear light
  - I got bleach in my eye
  - I've been awake for three days and I'm seeing things
  - I pull my hair out and have bald patches
  - my nails have gone blue
  - my baby won't stop screaming and has a bulge on her head
  - my cousin was just rushed in
  - I burned my arm on the oven and the skin is peeling off
  - my little one got hold of my edibles and ate some
  - my daughter drank some of the detergent
  - my dog ate a whole bar of chocolate and is trembling
  - the test has two lines and I don't know what to do
  - there's a bump on my private parts
  - I landed badly and felt something pop
  - somewhere to stay near the clinic for my husband's appointments
  - my child ate the gummies I keep by my bed
  - I keep getting lost in my own street and forgetting things
  - I'm thirsty all the time and my toes tingle
  - my grandad fell and can't stand up
  - is it safe to travel at thirty four weeks
  - I've lost ten pounds without trying
  - I wake up drenched every night
  - my dad doesn't recognise me any more
  - the results came back and it's not good
  - my baby is floppy and won't feed
  - my hands won't stop trembling
  - this cut has gone green and hot
  - I keep forgetting where I live
  - I've not eaten for four days and I feel in control
  - the baby came early and is still in the unit
  - I've got a strange bump somewhere private
  - I landed badly and something went pop
  - mum fell in the bath and I can't lift her
  - my wife is in theatre now and I'm in the waiting room
  - two lines on the stick, what do I do
  - one pupil is bigger than the other
  - is 180 over 100 high
  - how long does glandular fever last
  - mum puts her purse in the oven and forgets our names
