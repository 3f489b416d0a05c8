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
  arthritis, covid, flu, hiv, std, disease, illness, disorder, mental health, my health, medical, tinnitus,
  plantar fasciitis, shin splints, celiac, ibs, acid reflux, heartburn, ulcer, biopsy, dialysis, wheelchair,
  had a stroke, in pain, back pain, knee pain, chronic, lose weight, weight loss, feel sick, feeling sick, im sick,
  food poisoning, have a headache, headaches after, toothache, swollen, passed away, funeral, grieving, cant sleep,
  vaccine, birth control, hearing loss, cardiologist, oncologist, psychiatrist, my stomach, my period
  ]
hints: [
  hurt, pain, ache, sick, sore, doctor, headache, blood, pills, dose, cough, numb, lump, stomach, knee, chest,
  throat, ankle, shaking, ringing, health, unhealthy, anxious, medicine, clinic, dentist, nurse, died, dying,
  my back, my ears, my heart, my feet, weight, diet, itchy, cramps, burn, recovery, broken
  ]
except: [
  sick of, im sick of, doctor who, doctor strange, the great depression, pain in the neck, fever dream,
  saturday night fever, bleeding edge, off my chest, retail therapy, dependency injection, dying to, dying for,
  general hospital, coffee addiction, health bar, health insurance, rash decision, cabin fever
  ]
