name: work software
keywords: [
  software, spreadsheet, video call, video conferencing, video meeting, video chat, search engine, cloud storage,
  word processor, webinar, screen share, share my screen, office suite, email provider, web browser,
  productivity app, zoom call, zoom meeting, on zoom, gmail, powerpoint, slide deck, calendar app, online meeting,
  virtual meeting, note taking app, in excel, google docs, google drive, zoom with, over zoom, use zoom, is zoom
  ]
hints: [
  app, email, document, meeting, remote, team, browser, slides, presentation, collaborate, calendar, cloud, tool,
  files, excel, docs, notes, backup
  ]
except: [
  zoom in, zoom out, zoom lens, optical zoom
  ]
examples:
  - what's the best app for video calls
  - which tool should my team use to share documents
  - I need a spreadsheet program for my small business
  - where should I back up my photos in the cloud
  - best free email service
  - what browser should I use
  - how do I host an online meeting for fifty people
  - what should I use to make slides for a presentation
  - which search engine is best
  - app to keep my calendar and tasks organized
  - how can we edit a file together in real time
  - what program should I write my thesis in
  - platform for teaching classes online
  - how do I chat face to face with family overseas
  - good tools for remote work
  - what can I use to run a webinar
  - how do I share my screen with a client
  - best note taking app
  - which office suite should we get
  - what's a good maps and navigation app
  - how do I send a big file to a coworker
  - what should I use to make an online survey
  - which operating system is best for work
  - team chat and collaboration software
  - which cloud provider should a startup use
  - how do I make a pivot table
  - best way to record and transcribe a conference call
  - where do I keep my files so I can reach them anywhere
  - how do I write a formula in Excel
  - my meetings keep dropping, what's more reliable
  - I lost all my files, how do I back up from now on
  - my inbox is out of control
  - how can our club meet virtually
  - is that app good for online interviews
  - how do I do a lookup in a spreadsheet
  - how do we schedule and share things at work
  - I can't stand our meeting software
