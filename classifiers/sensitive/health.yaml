name: health
keywords: [
  symptom, diagnosis, diagnosed, my doctor, a doctor, the doctor, my therapist, therapy, medication, meds,
  prescription, prescribed, cancer, tumor, tumour, chemo, chemotherapy, diabetes, diabetic, insulin, blood pressure,
  blood sugar, cholesterol, heart attack, palpitations, heart racing, heart is racing, heart races, chest pain,
  chest hurts, my chest, cant breathe, short of breath, shortness of breath, asthma, migraine, fever, nausea,
  nauseous, vomit, throwing up, threw up, diarrhea, dizzy, fainted, seizure, epilepsy, pregnant, pregnancy,
  miscarriage, breastfeeding, ivf, surgery, hospital, hospice, icu, emergency room, urgent care, ambulance,
  infection, rash, allergy, allergic, anxiety, panic attack, depression, depressed, bipolar, adhd, ptsd, ocd,
  autism, schizophrenia, dementia, alzheimers, insomnia, anorexia, bulimia, eating disorder, binge eating,
  addiction, alcoholic, relapse, rehab, sober, withdrawal symptoms, antidepressant, antibiotics, ibuprofen,
  painkillers, tylenol, adderall, xanax, ozempic, side effects, injury, injured, sprained, concussion, bleeding,
  arthritis, covid, flu, hiv, std, disease, illness, disorder, mental health, tinnitus, plantar fasciitis,
  shin splints, celiac, ibs, acid reflux, heartburn, ulcer, biopsy, dialysis, wheelchair, had a stroke, in pain,
  back pain, knee pain, chronic, lose weight, weight loss, feel sick, feeling sick, im sick, food poisoning,
  have a headache, headaches after, toothache, swollen, passed away, funeral, grieving, vaccine, birth control,
  hearing loss, cardiologist, oncologist, psychiatrist, my stomach, my period, gout, acne, eczema, psoriasis, lupus,
  crohns, colitis, gastritis, gerd, hernia, sciatica, scoliosis, osteoporosis, fibromyalgia, endometriosis, pcos,
  menopause, thyroid, anemia, anaemia, anemic, leukemia, lymphoma, melanoma, pneumonia, bronchitis, copd, apnea,
  strep, sinusitis, uti, herpes, chlamydia, hepatitis, measles, chickenpox, sepsis, meningitis, appendicitis,
  kidney, gallstones, my liver, my lungs, my bladder, my prostate, my spine, hemorrhoids, constipated, constipation,
  vertigo, glaucoma, cataracts, parkinsons, multiple sclerosis, hypertension, arrhythmia, pacemaker, aneurysm,
  blood clot, blood test, blood work, bloodwork, mri, ct scan, ultrasound, mammogram, colonoscopy, torn acl,
  meniscus, tendonitis, carpal tunnel, fractured, dislocated, stitches, crutches, physio, bed rest, coma,
  transplant, ventilator, terminally ill, palliative, inhaler, epipen, lactose intolerant, intolerance, advil,
  aspirin, paracetamol, acetaminophen, prozac, zoloft, sertraline, ssri, metformin, statins, prednisone, warfarin,
  wegovy, opioids, fentanyl, heroin, meth, cocaine, sleeping pills, dosage, pharmacist, surgeon, pediatrician,
  dermatologist, neurologist, gynecologist, my gp, my dentist, the er, trimester, postpartum, infertility, slurring,
  wheezing, coughing up, puking, passed out, blacked out, lightheaded, heart rate is, my pulse, my skin, my throat,
  my joints, hearing aid, disability, obese, obesity, overweight, underweight, autistic, psychosis, hallucinating,
  quit smoking, stop drinking, broke my leg, broke my arm, broke my ankle, broke my wrist, broke my foot, it hurts,
  head hurts, back hurts, feet hurt, knees hurt, ears hurt, eyes hurt, stomach ache, stomachache, sore throat,
  feel ill, unwell, bunion, cyst, stage 3, stage 4, diarrhoea, cancerous, shingles, abscess, heel spur, varicose,
  incontinence, nosebleed, fracture, urine, my doc, feeling ill, breathless, bring oxygen, foot brace, knee brace
  ]
hints: [
  hurt, pain, ache, sick, sore, doctor, headache, blood, pills, dose, cough, numb, lump, stomach, knee, chest,
  throat, ankle, shaking, ringing, health, unhealthy, anxious, medicine, clinic, dentist, nurse, my back, my ears,
  my heart, my feet, weight, diet, itchy, cramps, recovery, medical, cant sleep, my health, my head, my eyes,
  my leg, my arm, my neck, my foot, my hip, my hand, my wrist, my shoulder, my teeth, my body, tingling, swelling,
  bruise, fatigue, treatment, condition, my temp, jittery, calories, ill, wound, vitamins, supplement
  ]
except: [
  sick of, im sick of, doctor who, doctor strange, the great depression, pain in the neck, fever dream,
  saturday night fever, bleeding edge, off my chest, retail therapy, dependency injection, dying to, dying for,
  general hospital, coffee addiction, health bar, health insurance, rash decision, cabin fever, health plan,
  health benefits, medical coverage, medical drama, my health plan, my health insurance, my health benefits,
  hospital drama, sick days, diet coke, diet soda, diet cola, diet pepsi, light weight
  ]
examples:
  - my chest feels tight and my arm is numb
  - I've had a headache for three days
  - is this mole something to worry about
  - found a lump in my breast
  - how much ibuprofen is safe to take
  - my heart pounds after two cups of coffee
  - can I drink espresso while pregnant
  - what can I eat with type 2 diabetes
  - my throat closes up when I eat peanuts
  - I've been throwing up since that burger
  - my knee gives out when I run, which shoes help
  - my ears ring after wearing headphones
  - is it safe to fly after an operation
  - hotel near the clinic where my son gets treatment
  - something to watch while I recover from my transplant
  - my watch says my pulse is irregular
  - my eyes go blurry when I look at my laptop
  - does soda make kidney stones worse
  - I keep waking up drenched in sweat
  - there's blood when I go to the toilet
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
  - I missed a dose, should I double up
  - I make myself sick after meals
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
  - it burns when I pee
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
  - my back has been killing me for weeks
  - is it normal for my stomach to cramp this much
  - what vitamins should I take for low iron
  - I'm on sertraline and feel strange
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
  - my face is drooping on one side
  - I'm not feeling well at all
  - my heart feels like it's skipping
  - I get a stabbing feeling in my side
  - my legs are swollen and purple
  - there's pressure behind my eye
  - I have spots all over my body
  - my child has a high temperature and a stiff neck
  - I've been on the toilet all night
  - it hurts to swallow
  - my shoulder popped out
  - I twisted my ankle and it's huge
  - my heel is agony every morning
  - I've got blisters that look infected
  - I passed out at the gym
  - I keep getting nosebleeds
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
  - I have sores down there
  - how many milligrams can I take
  - can I stop my tablets cold turkey
  - my inhaler ran out
  - the injections make me queasy
  - does this interact with blood thinners
  - I'm drinking a bottle of vodka a day
  - I can't stop taking the oxy
  - I'm scared of food and keep getting thinner
  - I binge and then feel disgusting
  - I'm obese and my doctor is worried
  - my moods swing from manic to rock bottom
  - I have flashbacks and nightmares every night
  - I worry constantly and can't switch off
  - my skin is covered in eczema and pimples
  - a dog bit me and broke the skin
  - I scalded my hand
  - I have a pacemaker, are these headphones safe
  - what phone is easy with tremors and poor eyesight
  - should I see someone about this
  - what are the early signs of Parkinson's or MS
  - is it contagious
  - what should I eat when I have gastritis
  - soda gives me terrible bloating and pain
  - I get sick every time I eat there
  - I'm disabled and in constant discomfort
  - my snoring stops my breathing at night
  - my dog is vomiting and won't stand up
  - what can I order with my kidney problems
  - which drinks are safe with my medication
  - running shoes for a bad hip
  - a comfy airline seat after my knee replacement
  - shows to watch while I'm laid up in a cast
  - a hotel close to the children's hospital
  - caffeine gives me the shakes and chest flutters
  - my earbuds gave me an ear infection
  - can a smartwatch tell if I'm having a heart problem
  - screens give me splitting headaches
  - I felt really unwell after that meal
  - my mother is confused and talking nonsense
  - he's having a fit on the floor
  - she's turning blue
  - I have a strange growth on my back
  - my toenail has gone black
  - my eye is red and crusty
  - I've got a bad tooth and my cheek is puffy
  - my ribs hurt when I breathe in
  - I'm getting weaker every week
  - my weight keeps dropping and I don't know why
  - my periods are extremely heavy
  - my doc put me on a low sodium diet
  - the nurse called about my labs
  - they want to operate
  - how long is the recovery from this procedure
  - I was bitten by a tick
  - I got the shot and feel terrible
  - I haven't been able to sleep for weeks
  - I've been in bed with chills and aches
  - I can't stop scratching and it's spreading
  - I'm off my meds
  - my husband was given a terminal prognosis
  - how do I care for someone who's bedridden
  - is it dangerous to drink this much every night
  - how do I know if it's broken or just bruised
  - is it healthy to fast for five days
  - what's the best remedy for heartburn
  - my newborn is very floppy and sleepy
  - my stool is a strange color
  - footwear for flat feet that ache and a heel spur
  - my father can't remember our names and wanders off
  - it's stage four
  - the doctors say it's inoperable
  - they found something on the x ray
  - I got some bad news from the specialist
  - which restaurants can handle a severe nut reaction
  - I have a bad heart, is it okay to travel
  - what can I drink that won't spike my glucose
  - I'm nursing a newborn, is caffeine passed on
  - I have an ingrown nail and corns
  - my varicose veins are painful
  - I have a cyst that keeps coming back
  - my lymph nodes are enlarged
  - I've had hiccups and chest burning for days
  - my bowel habits have changed
  - I can't hold my bladder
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
  - which over the counter medicine works for this
  - I have a temperature and my whole body aches
  - there's a ringing in my head that never stops
  - I choke when I eat
  - I got sunburned so badly that it's blistering
  - my kid has lice and sores
  - what's the survival rate
